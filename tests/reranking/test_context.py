"""Each case is an invented text. The sentence after ">" must bring every sentence after "+"."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from precis.layout.page import parse_page
from precis.reranking.context.body import list_body_sentences
from precis.reranking.sentence_selection import ContextGraph
from precis.text.prepare import prepare

REQUIRED = {
    "never-happened": """
        A post about Halden Zoo has spread widely this week.
        > Two lions escaped from Halden Zoo on Sunday and mauled a keeper.
        The zoo was evacuated.
        + It never happened.""",
    "unlisted-verdict": """
        > Vaccines given in Halden contain tracking chips.
        + That is hogwash.
        Doctors have published the ingredients.""",
    "elided-verb": """
        > The Tarn dam burst on Friday night and flooded three villages.
        + Except it didn't.""",
    "only-problem": """
        The message reached a million phones.
        > Halden Bank will freeze all accounts at midnight.
        + There is just one problem: the bank has no such plan.""",
    "made-up": """
        + An article on a fringe website makes claims about the mayor.
        > Lena Marsh owns four villas in Spain.
        + Fact checkers found that the story was made up.""",
    "no-evidence": """
        > Wind turbines near Askerby are making residents ill.
        Cattle have stopped giving milk.
        + Scientists say there is no evidence for any of this.""",
    "later-attribution": """
        > Cycle lanes kill high streets.
        + Or so the traders of Askerby would have you believe.""",
    "distant-acquittal": """
        The Askerby harbour board has a new chairman.
        > Tom Reed was charged with fraud in 2019.
        The port handles grain. Trade grew in 2020. A crane was added. Ferries run daily.
        The board meets monthly. Tolls are low. A marina opened in May.
        + Reed was acquitted on all counts.""",
    "dropped-charges": """
        Ana Weiss will coach Halden United next season.
        > Weiss was detained in March over match-fixing.
        + Prosecutors later threw out the case.""",
    "unlisted-outcome": """
        Ana Weiss will coach Halden United next season.
        > Weiss was arrested in March over match-fixing.
        + She was later told that the inquiry had ended.""",
    "not-guilty-plea": """
        A nurse has appeared at Marlow Crown Court.
        + The jury heard an account of the night of 4 May.
        > Joan Tate injected two patients with insulin.
        + Tate has pleaded not guilty.""",
    "lawsuit": """
        Harlow Foods faces a new legal battle.
        + A lawsuit filed on Monday describes its Ohio plant.
        > Harlow managers locked the fire exits during every shift.""",
    "quoted-denial": """
        > The minister plans to close Halden Hospital, according to a leaked memo.
        + A spokesman said: "This is completely untrue."
        The hospital has 400 beds.""",
    "pronoun": """
        Halden has a new mayor.
        + Graham Voss lost by 412 votes.
        > He will retire to Spain.""",
    "pronoun-after-location": """
        The Halden marathon was run on Sunday.
        + Ada Obi won the race.
        > In Halden, she is already a celebrity.""",
    "age-epithet": """
        Northgate lost to Westbury on Saturday.
        + Luis Amaro was sent off.
        > The 23-year-old will miss the Westbury return match.""",
    "demonym": """
        Northgate lost to Westbury on Saturday.
        + Pau Ferrer scored first.
        > The Spaniard then hit the Westbury post.""",
    "occupation": """
        The Halden festival opened on Friday.
        + Mira Solano cancelled at the last minute.
        > The soprano has a throat infection, the festival said.""",
    "surname": """
        The Halden festival opened on Friday.
        + Its director, Mira Solano, has resigned.
        The festival lasts nine days.
        > Solano blamed the Halden council.""",
    "connective": """
        Halden will build a tram line.
        + The council expected to open it in 2030.
        > However, Halden engineers doubt that date.""",
    "speaker-epithet": """
        Northgate play Westbury on Saturday, and their coach Ian Moss is confident.
        + The captain, Luis Amaro, has recovered.
        > "It is good to be back at Westbury," said the 30-year-old midfielder.""",
    "pronoun-after-digression": """
        Halden has a new museum.
        + Its design is the work of Ida Lund.
        The walls are of glass.
        > She will open the Halden museum in May.""",
    "demonstrative-after-adjunct": """
        Talks on the Halden strike resumed on Monday.
        + Both sides reported progress on pay.
        > For Halden commuters, that means an end is near.""",
    "reversed-lead": """
        > It looks as if the Halden tram has failed.
        + Yet it carries more people than forecast.""",
    "possessive-in-quotation": """
        Halden will close two schools.
        > Graham Voss said: 'It was the parents' choice in the end.
        + 'The schools are half empty.' """,
    "object-pronoun": """
        Tom Reed went on trial in Halden on Monday.
        + A second nurse gave evidence.
        > Reed admitted that he had kissed her.""",
    "bridging-description": """
        The mayor planted a tree in Halden on Monday.
        + Tonight she opens the jazz festival.
        > The annual event draws crowds to Halden.""",
    "account-after-accusation": """
        A bookkeeper is on trial in Halden.
        + Sarah Moss told the bench what the Crown says happened.
        > Janet Price created false invoices in Halden.""",
    "total-denial": """
        > The tap water in Halden is full of lead.
        Children have been poisoned, a video says.
        + None of this is true.""",
    "relative-time": """
        The Aske Star is ready to sail.
        + The mayor will name the ship on 3 May.
        > Two days later, the Aske Star leaves for Lisbon.""",
    "other-population": """
        A drug may slow memory loss, a Halden team reports.
        + The team injected the drug into 40 rats.
        > Memory loss stopped within a month.""",
    "unlisted-population": """
        A drug may slow memory loss, a Halden team reports.
        + In zebrafish, the team tried a high dose.
        > Memory loss stopped within a month.""",
    "simulation": """
        Halden tested its flood plans on Monday.
        + In the scenario, the sea wall fails at dawn.
        > Two hundred people in Halden drown.""",
    "no-topic": """
        Halden Zoo opened a new wing on Monday.
        + An otter named Bo is ill.
        > Recovery could take months.""",
    "question": """
        Halden has a new budget.
        > Will taxes in Halden double?
        + Probably not.""",
    "continued-quotation": """
        Halden will close two schools.
        + Graham Voss said: "We had no choice.
        > The Halden schools are half empty.
        + Nobody wanted this." """,
    "unattributed-quotation": """
        Halden will close two schools.
        + Graham Voss attacked the plan.
        > "Halden schools are being destroyed." """,
    "rebuttal-in-transcript": """
        HOST: We begin with the hospital.
        > ANA WEISS: The minister took a bribe from the builder.
        + PAUL DREYER: I never took a penny.
        WEISS: We shall see.
        DREYER: We shall.""",
}
INDEPENDENT = {
    "named-subject": "Graham Voss said he would resign as Halden's mayor.",
    "expletive-it": "It is likely that the Halden bridge will close.",
    "time-demonstrative": "This week the Halden bridge carried 9,000 cars.",
    "complete-quotation": '"The bridge is safe," said Graham Voss.',
    "denied-an-object": "Ana Weiss was denied a permit for the Halden bridge.",
}
FILLER = "Halden opened a bridge on Monday. Ida Lund cut the ribbon. "


def build_graph(text):
    prepared = prepare(text, "", anonymize=False)
    page = parse_page(prepared.source, prepared.sentences)
    body = list(list_body_sentences(prepared.source, page).values())
    return ContextGraph(body), body


@pytest.mark.parametrize("name", REQUIRED)
@pytest.mark.parametrize("has_line_breaks", [False, True])
def test_sentence_requires_its_context(name, has_line_breaks):
    lines = [line.strip() for line in REQUIRED[name].strip().splitlines()]
    separator = "\n\n" if has_line_breaks or "transcript" in name else " "
    graph, body = build_graph(separator.join(line.lstrip(">+ ") for line in lines))

    def find_indices(marker):
        endings = [
            prepare(line[2:], "", anonymize=False).source.words[-4:]
            for line in lines
            if line[0] == marker
        ]
        return {
            next(i for i, sentence in enumerate(body) if sentence.words[-len(words) :] == words)
            for words in endings
        }

    (index,) = find_indices(">")
    assert find_indices("+") <= graph.find_closure(index)


@pytest.mark.parametrize("name", INDEPENDENT)
def test_self_contained_sentence_requires_at_most_the_lead(name):
    graph, _ = build_graph(FILLER + INDEPENDENT[name])
    assert graph.find_closure(2) <= {0, 2}


def test_pronoun_for_the_lead_subject_excludes_another_subject_before_it():
    graph, _ = build_graph(
        "Ada Obi won the Halden marathon. Ida Lund came second. Obi trained in Kenya. "
        "She will race in Halden again."
    )
    assert graph.find_closure(3) == {0, 3}
    assert graph.find_conflicts([0, 1, 2, 3])[3].tolist() == [False, True, False, False]


@pytest.mark.parametrize(
    "text", ['Graham Voss said: "It is safe.', "(Halden paid for it. So did I.)"]
)
def test_sentence_with_unclosed_quotation_or_parenthesis_is_not_selectable(text):
    graph, _ = build_graph(FILLER + text)
    assert not graph.is_selectable(graph.find_closure(2))


WORDS = ["He", "the", "The", "Voss", "denied", "claim", "It", "not", "'", '"', ".", "?", ":", "-"]


@given(st.lists(st.sampled_from([*WORDS, "\n", "But", "of", "(", "5"]), min_size=1, max_size=30))
def test_closure_of_any_text_has_its_sentence_and_only_valid_indices(words):
    graph, body = build_graph(" ".join(["Rain", *words]))
    for index in range(len(body)):
        assert {index} <= graph.find_closure(index) <= set(range(len(body)))
    conflicts = graph.find_conflicts(range(len(body)))
    assert (conflicts == conflicts.T).all()
