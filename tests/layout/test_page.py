import random
import textwrap

import pytest

from precis.layout.page import Role, parse_page
from precis.text.sentences import split_lines, split_sentences
from precis.text.tokens import tokenize

LEAD = "The council of Tarnwick voted on Monday to close the old harbour bridge for two years."
SECOND = "Engineers found deep cracks in two of its piers."
THIRD = "About 9,000 vehicles cross it every day, and they will be sent on a detour of six miles."
LAST = "Mayor Ilse Varga said that the repairs were urgent and could not wait."
BODY = [LEAD, SECOND, THIRD, LAST]


def parse_text(article, split=split_sentences):
    """Return the printable text and the `PageSentence` of each sentence of `article`."""
    text = tokenize(article)
    spans = text.spans()
    results = []
    for sentence in parse_page(text, split(text)):
        start, end = spans[sentence.content.start][0], spans[sentence.content.stop - 1][1]
        results.append((" ".join(article[start:end].split()), sentence))
    return results


def list_body(article, split=split_sentences):
    return [text for text, sentence in parse_text(article, split) if sentence.role is Role.BODY]


def list_turns(article):
    return [(s.speaker, text) for text, s in parse_text(article) if s.role is Role.BODY]


def list_layouts(paragraphs):
    """Return `paragraphs` with one per line, with empty lines between them, and hard-wrapped."""
    wrapped = [
        textwrap.fill(line, 72, break_on_hyphens=False)
        for paragraph in paragraphs
        for line in paragraph.split("\n")
    ]
    return ["\n".join(paragraphs), "\n\n".join(paragraphs), "\n\n".join(wrapped)]


CAPTIONS = [
    "Cars queue on the bridge in Tarnwick, Monday, March 2, 2026. (AP Photo/Per Aune)",
    "The bridge was built in 1931. It carries two lanes. (Photo by Per Aune/Getty Images)",
    "The bridge was closed once before, in 1987. Photograph: Per Aune/The Observer",
    "The bridge has been a worry for years.Credit...Per Aune for The Tarnwick Times",
    "The bridge has been a worry for years. Per Aune for The Tarnwick Times",
    "A cyclist crosses the bridge in Tarnwick, March 2, 2026. REUTERS/Per Aune/File Photo",
    "The bridge will be closed until 2028 [Per Aune/Northlight]",
    "The bridge will be closed until 2028. [File: Per Aune/Northlight]",
    "The bridge will be closed until 2028. (Image: Tarnwick Council)",
    "The bridge will be closed until 2028. (Per Aune / Tarnwick Herald)",
    "The bridge will be closed until 2028. (Courtesy of the Tarnwick Museum)",
    "The bridge will be closed until 2028. Picture: Per Aune.",
    "The bridge will be closed until 2028. Photo by Per Aune.",
    "The bridge will be closed until 2028. © Per Aune",
    "The bridge will be closed until 2028. | Per Aune/AFP via Getty Images",
    "Image source, Getty Images\nImage caption, The bridge will be closed until 2028.",
    "Image caption,\nThe bridge will be closed until 2028.",
    "Getty Images\nThe bridge will be closed until 2028",
    "Workers inspect a pier of the harbour bridge on Monday.\nPer Aune/Northlight Images",
    "Commuters wait for a ferry in Tarnwick last week.\nCredit: Per Aune",
    "The bridge will be closed until 2028. Staff photo by Per Aune.",
    "The bridge will be closed until 2028 (Photo: Per Aune).",
    "The bridge, shown in 2019, will be closed until 2028.",
    "People gather near the bridge after it was closed on Monday.",
    "Chart: Vehicles crossing the bridge each day, 2010 to 2025.",
    "FILE - The harbour bridge was opened by the king in 1931.",
    "FILE PHOTO: The harbour bridge was opened by the king in 1931.",
    "Photo: The harbour bridge was opened by the king in 1931, and has never been repaired since.",
    "Figure 2. Traffic on the bridge has doubled since 1990. Counts are weekday means.",
    "Mayor Ilse Varga, left, and her deputy opposed the closure last year.",
    "Mayor Ilse Varga (second from right) opposed the closure last year.",
    "Mayor Ilse Varga, pictured in 2021, opposed the closure last year.",
    "From left: Ilse Varga, Tom Reed and Ana Cruz at Monday's meeting.",
    "The harbour bridge is seen in this undated photo provided by the council.",
    "This image provided by Orbis shows the harbour and its bridge.",
    "An aerial view of the harbour bridge in Tarnwick.",
    "Above, the harbour bridge on the day that it opened.",
    "Doomed: The harbour bridge has carried traffic since 1931.",
    "Cracked: One of the five piers has sunk by ten centimetres.",
    "The harbour bridge has carried traffic since 1931, but will now close for two years",
    "Mayor Ilse Varga speaks during a news conference at the town hall in Tarnwick on Monday.",
    "Protesters hold signs outside the town hall in Tarnwick on Monday.",
]
NOTICES = [
    "Advertisement",
    "ADVERTISEMENT.",
    "Story continues below this advertisement.",
    "Read more: Tarnwick's ferry will run all night.",
    "RELATED: Why are our bridges failing?",
    "WATCH | The mayor explains the closure.",
    "Sign up for our morning briefing to get the top stories every day.",
    "Want more local news? Subscribe to the Herald's weekly newsletter.",
    "Get the day's headlines delivered straight to your inbox. It is free.",
    "We use cookies to improve your experience. Some are essential.",
    "This website uses cookies for analytics and advertising.",
    "By continuing to browse, you agree to our terms of service.",
    "You have 2 free articles left this month.",
    "Please enable JavaScript to view the map.",
    "Share this article on Facebook.",
    "Follow Ruth Okoye on Twitter at @ruthokoye.",
    "Download the Herald app for live updates.",
    "To support our journalism, become a member today.",
    "For more information, visit www.tarnwick.example/bridge.",
    "Do you have a story for us? Email desk@herald.example.",
    "Copyright 2026 The Tarnwick Herald. All rights reserved.",
    "© 2026 Herald Media Ltd.",
    "This material may not be published, broadcast or redistributed.",
    "Editor's note: This report is part of a series. It runs all week.",
    "Correction: An earlier version misspelled the mayor's name.",
    "An earlier version of this story misstated the bridge's age.",
    "This article was originally published by the Tarnwick Herald.",
    "Herald writers Tom Reed and Ana Cruz contributed to this report.",
    "Ana Cruz contributed reporting from Halden.",
    "(Reporting by Ruth Okoye; Editing by Tom Reed)",
    "Additional reporting by Ana Cruz.",
    "The views expressed here are the author's own.",
    "If you buy something through our links, we may earn a commission.",
    "Have you been affected by the closure? Get in touch with our newsroom.",
    "Warning: This story contains details that some readers may find distressing.",
    "Lee Marr covers transport for the Herald. Reach him at lee@herald.example.",
    "With files from Lee Marr.",
    "Last updated on 3 March 2026.",
    "The above image is a scan of the cracked pier.",
    "Year | Vehicles | Accidents.",
    "2024    8,700    12",
    "* * *",
]
HEADERS = [
    "Bridge to close for two years",
    "Will the bridge ever reopen?",
    "Harbour Bridge Will Close After Cracks Are Found.",
    "BRIDGE TO CLOSE FOR TWO YEARS.",
    "Bridge to close\nDrivers face a long detour after cracks were found\nBy Ruth Okoye",
    "Bridge to close\nDrivers face a long detour. Traders are worried.\nBy Ruth Okoye",
    "Bridge to close\nDrivers face a long detour.\nMon 2 Mar 2026 10.32 GMT",
    "By Ruth Okoye and Tom Reed.",
    "Ruth Okoye\nTransport correspondent\nUpdated March 2, 2026 at 3:15 p.m.\n4 min read",
    "Home\nNews\nSport\nSign in\nSkip to main content",
    "Key points:\n- The bridge will close in June.\n- A ferry will replace it.",
    "FOR IMMEDIATE RELEASE\nContact: Joe Lamb, 555-0142",
]
FOOTERS = [
    "About Tarn Steel\nTarn Steel makes girders. It employs 400 people.\nIt was founded in 1901.",
    "About Tarn Steel: Tarn Steel makes girders. It employs 400 people.",
    "Cautionary Note on Forward-Looking Statements\nActual results may differ materially.",
    "Notes to editors\n1. The bridge was built in 1931 by a local firm.",
    "###\nTarn Steel is a leading maker of girders.",
    "References\nAune, P. (2020). Cracks in old piers. Bridge Journal, 4, 1-9.\nThe Herald. 2021.",
    "[1] P. Aune. Cracks in old piers were found early. Bridge Journal, 2020.",
    "Related articles\nIs the ferry safe at night?\n- The tunnel plan is dead.",
    "Ruth Okoye is a transport reporter for the Herald. She lives in Halden.",
    "12 Comments\nThey should have fixed it years ago.\nI blame the mayor for all of it.",
]


@pytest.mark.parametrize("position", [0, 2, 4])
@pytest.mark.parametrize("paragraph", CAPTIONS + NOTICES)
def test_caption_or_notice_is_not_body(paragraph, position):
    for article in list_layouts([*BODY[:position], paragraph, *BODY[position:]]):
        assert list_body(article) == BODY


@pytest.mark.parametrize("header", HEADERS)
def test_header_is_not_body(header):
    for article in list_layouts([header, *BODY]):
        assert list_body(article) == BODY


@pytest.mark.parametrize("footer", FOOTERS)
def test_back_matter_is_not_body(footer):
    for article in list_layouts([*BODY, footer]):
        assert list_body(article) == BODY


@pytest.mark.parametrize("position", [0, 2])
@pytest.mark.parametrize(
    "sentence",
    [
        "Prime Minister Lena Marsh quit on Monday after losing a vote of confidence.",
        "The central bank cut rates on Thursday.",
        "Halden beat Askerby 3-1 in the cup final at the national stadium on Saturday.",
        "Tarn Steel shed 400 jobs at its plant in Halden on Monday.",
        "A fire swept through a warehouse in Halden on Tuesday night.",
        "Lena Marsh faces a vote of confidence on Monday.",
        "Nobody came.",
        "Lena Marsh — Halden's longest-serving mayor — quit on Monday.",
        "NASA — America's space agency — will build the new bridge.",
        "Tarn Steel (TRST) - Britain's biggest steelmaker - will supply the girders.",
        "The Associated Press (AP) reported that the bridge would close.",
        "Myth: The bridge was built by prisoners.",
        "MYTH — The bridge was built by prisoners.",
        "Short answer: Nobody knows.",
        "Related-party deals cost the council a million pounds.",
        "False: The bridge was built by prisoners.",
        "POLICE: A driver ignored the barrier on Sunday.",
        "CDC: Cases of flu are rising in the north.",
        "The result: Traders lost half of their summer trade.",
        "By Monday, the cracks had doubled in width.",
        "By contrast, the tunnel needs no repairs.",
        "Reporting by the Herald showed that the council knew of the cracks in 2019.",
        "The regulator fined the website for placing cookies without consent.",
        "Support for the council's app has fallen since the closure.",
        "Share prices fell after the news appeared on Twitter.",
        '"Follow us on Facebook for updates," the council said.',
        "Follow the money and the story changes.",
        "This report was produced by the national audit office in May.",
        "In this image-conscious town, the bridge is a symbol.",
        "Figure 2 shows that traffic has doubled.",
        "A free ferry runs from the quay every hour.",
        "Tolls contributed to the fall in traffic.",
        "Credit card payments will be accepted on the ferry.",
        "Photos from Monday show a crack as wide as a hand.",
        "The workers packed their tools, left, and never returned.",
        "Inflation (above 5% since May) has raised the cost of steel.",
        "Senator Tom Reed (R) opposed the closure.",
        "Inflation is seen rising to 4% by June.",
        "Mira Solano is a writer who has lived on the bridge for nine years.",
        "About 300 people protested against the closure.",
        "A. J. Reed designed the bridge in 1929.",
        "-5 degrees was the temperature when the pier cracked.",
    ],
)
def test_sentence_that_resembles_layout_stays_whole(sentence, position):
    expected = [*BODY[:position], sentence, *BODY[position:]]
    for article in [*list_layouts(expected), " ".join(expected)]:
        assert list_body(article) == expected


@pytest.mark.parametrize(
    "prefix",
    [
        "(CNN)",
        "(CNN) -- ",
        "London (CNN) ",
        "Seyne-les-Alpes, France (CNN)",
        "(The Halden Reporter)",
        "Omaha, Nebraska (the Plains Project)",
        "TARNWICK, England (AP) — ",
        "NEW YORK, March 2 (Reuters) - ",
        "RIO DE JANEIRO (Northlight) – ",
        "WASHINGTON — ",
        "ST. PAUL, Minn. -- ",
        "Tarnwick, Norway — ",
        "NEW DELHI: ",
        "BOSTON, March 2, 2026 /NewsLine/ -- ",
        "BOSTON--(BUSINESS WIRE)--",
        "OSLO and BOSTON, March 02, 2026 (GLOBE NEWSWIRE) -- ",
        "SAN JOSE, Calif. – March 2, 2026 – ",
        "Tarnwick, 2 March 2026: ",
        "BREAKING: ",
        "[10:32] ",
    ],
)
def test_dateline_or_flag_is_trimmed(prefix):
    paragraphs = [prefix + LEAD, *BODY[1:]]
    for article in [*list_layouts(paragraphs), " ".join(paragraphs)]:
        assert list_body(article) == BODY


def test_lead_may_point_to_a_picture():
    for lead in [
        "This video shows the moment when a pier cracked.",
        "Ann Lee (pictured) has quit.",
    ]:
        assert list_body("\n\n".join([lead, *BODY]))[0] == lead


def test_sentences_above_dateline_are_not_body():
    note = "Ann Lee teaches law in Halden. Her new book is out now."
    assert list_body(f"{note} (CNN){' '.join(BODY)}") == BODY


@pytest.mark.parametrize("marker", ["1. ", "12) ", "(a) ", "- ", "* ", "• ", "- [x] "])
def test_list_marker_is_trimmed(marker):
    assert list_body("\n".join([LEAD, *(marker + item for item in BODY[1:])])) == BODY


@pytest.mark.parametrize("marker", ["[1]", "[2][13]", "[4, 5]", "[citation needed]", "[a]"])
def test_citation_marker_is_trimmed(marker):
    for separator in (" ", "\n\n"):
        assert list_body(separator.join(sentence + marker for sentence in BODY)) == BODY


def test_roles_and_paragraph_indices():
    article = (
        f"Bridge to close\n\nBy Ruth Okoye\n\nCars queue on the bridge. Photograph: Per Aune\n\n"
        f"{LEAD} {SECOND}\n\nAdvertisement\n\n{LAST}"
    )
    assert [(s.role, s.paragraph_index) for _, s in parse_text(article)] == [
        (Role.HEADING, 0),
        (Role.BYLINE, 1),
        (Role.CAPTION, 2),
        (Role.CREDIT, 2),
        (Role.BODY, 3),
        (Role.BODY, 3),
        (Role.BOILERPLATE, 4),
        (Role.BODY, 5),
    ]


@pytest.mark.parametrize("credit", ["Getty Images", "Source: Tarnwick Council", "Per Aune/Reuters"])
def test_credit_without_caption_keeps_its_neighbors(credit):
    for position in (0, 1, 3):
        assert list_body("\n\n".join([*BODY[:position], credit, *BODY[position:]])) == BODY


def test_section_after_reference_list_is_body():
    paragraphs = [LEAD, SECOND, "References", "Aune 2020. Piers.", "The detour", THIRD, LAST]
    assert list_body("\n\n".join(paragraphs)) == BODY


def test_truncated_last_paragraph_keeps_its_complete_sentences():
    assert list_body(f"{LEAD}\n\n{SECOND} {THIRD} Mayor Ilse Varga said that") == BODY[:3]


@pytest.mark.parametrize(
    ("host", "guest"),
    [
        ("HOST:", "PAUL DREYER:"),
        ("Ann Lee:", "Dr. Dreyer:"),
        ("Q:", "A:"),
        ("Q.", "A."),
        ("Speaker 1:", "Speaker 2:"),
        ("Myth:", "Fact:"),
    ],
)
def test_each_sentence_of_turn_has_its_speaker(host, guest):
    turns = [
        f"{host} Is the hospital late?",
        f"{guest} No, it is not. It will open in May.",
        f"{host} Is it over budget?",
        f"{guest} It costs what we planned.",
    ]
    expected = [
        (host[:-1], "Is the hospital late?"),
        (guest[:-1], "No, it is not."),
        (guest[:-1], "It will open in May."),
        (host[:-1], "Is it over budget?"),
        (guest[:-1], "It costs what we planned."),
    ]
    for article in list_layouts(turns):
        assert list_turns(article) == expected


@pytest.mark.parametrize(
    "template",
    [
        "{}: {}",
        "{}, REPORTER: {}",
        "{} (voice-over): {}",
        "[00:01:12] {}: {}",
        "{}:\n{}",
        "{}  0:12\n{}",
    ],
)
def test_speaker_excludes_title_and_timestamp(template):
    turns = [("Ann Lee", LEAD), ("Tom Reed", SECOND), ("Ann Lee", THIRD), ("Tom Reed", LAST)]
    assert list_turns("\n\n".join(template.format(*turn) for turn in turns)) == turns


def test_turn_spans_paragraphs_but_not_narration():
    article = f"{LEAD}\n\nQ: Why now?\n\nA: {SECOND}\n\nQ: Is it urgent?\n\nA: It is.\n\n{LAST}"
    assert [speaker for speaker, _ in list_turns(article)] == [None, "Q", "A", "Q", "A", None]
    article = f"LEE: {LEAD}\n\n{SECOND}\n\nREED: {THIRD}\n\nLEE: Yes.\n\n{LAST}"
    assert [speaker for speaker, _ in list_turns(article)] == ["LEE", "LEE", "REED", "LEE", "LEE"]


def test_heading_within_interview_is_not_part_of_turn():
    article = f"Q: Why now?\n\nA: {SECOND}\n\nThe detour\n\nQ: Is it long?\n\nA: {THIRD}"
    assert [speaker for speaker, _ in list_turns(article)] == ["Q", "A", "Q", "A"]


def test_single_recurring_label_is_kept_and_is_no_speaker():
    paragraphs = [LEAD, f"Tip: {SECOND}", THIRD, f"Tip: {LAST}", "Tip: Take the ferry instead."]
    assert list_turns("\n\n".join(paragraphs)) == [(None, text) for text in paragraphs]


def test_transcript_on_one_line_has_speakers():
    article = f"LEE: {LEAD} {SECOND} REED: {THIRD} LEE: {LAST}"
    assert list_turns(article) == list(zip(["LEE", "LEE", "REED", "LEE"], BODY, strict=True))


@pytest.mark.parametrize("position", [0, 3])
@pytest.mark.parametrize(
    "line",
    [
        "The bridge, which was built in 1931, will close in June .",
        "Scroll down for video .",
        "Doomed: The bridge was built in 1931. It will close in June .",
        "Ilse Varga (left) opposed the closure last year. She has since changed her mind .",
        "The bridge was built by an engineer from the U.S. .",
        "Traders on the . quay fear the loss of their summer trade.",
        "Traders said that Mr . Reed had ignored them.",
    ],
)
def test_flattened_line_is_not_body(line, position):
    assert list_body(" ".join([*BODY[:position], line, *BODY[position:]])) == BODY


def test_flattened_sentence_between_two_lines_is_not_body():
    table = "Tom Reed 7 . A solid display in a hard match. Ana Cruz 6 ."
    assert list_body(" ".join([*BODY[:3], table, LAST])) == BODY


def test_flattened_caption_that_repeats_body_sentence_is_not_body():
    caption = "Engineers found deep cracks in two piers in March. They will be filled ."
    article = " ".join([*BODY[:3], "Scroll down for video .", caption, LAST])
    assert list_body(article) == BODY


def test_flattened_picture_story_is_not_taken_for_tokenized_text():
    captions = [f"The bridge in {year} ." for year in range(1990, 1999)]
    assert list_body(" ".join([LEAD, LAST, *captions])) == [LEAD, LAST]


def test_flattened_byline_and_bullet_summary_are_not_body():
    header = "Bridge will close in June . By . Ann Lee . PUBLISHED: . 14:11 EST, 25 October 2013 ."
    assert list_body(" ".join([header, *BODY])) == BODY


@pytest.mark.parametrize(("separator", "split"), [(" ", split_sentences), ("\n", split_lines)])
def test_tokenized_text_loses_dateline_and_captions(separator, split):
    body = [" ".join(tokenize(sentence).words) for sentence in BODY]
    captions = [
        "scroll down for video .",
        "doomed : the bridge has carried traffic since 1931 .",
        "ilse varga -lrb- left -rrb- opposed the closure last year .",
    ]
    lines = [f"london -lrb- cnn -rrb- -- {body[0]}", *body[1:3], *captions, body[3]]
    assert list_body(separator.join(lines), split) == body


@pytest.mark.parametrize("convert", [str.lower, str.upper])
def test_text_in_single_case_is_body(convert):
    for article in [*list_layouts(BODY), " ".join(BODY)]:
        assert list_body(convert(article)) == list(map(convert, BODY))


@pytest.mark.parametrize("marker", ["", "- "])
def test_notes_without_periods_are_body(marker):
    notes = [sentence.removesuffix(".") for sentence in BODY]
    assert list_body("\n\n".join(["Meeting notes", *(marker + note for note in notes)])) == notes


def test_tokenized_text_with_attached_periods_is_not_flattened():
    body = ["the bridge , built in 1931 , will close .", "engineers , who found cracks , agree ."]
    assert list_body(" ".join([*body, "it shuts at 6pm.", "drivers are angry."]))[:2] == body


def test_tokenized_lead_after_byline_is_body():
    lead = "a couple have been left stranded on the harbour bridge after their car broke down ."
    copy = "the couple were left stranded on the harbour bridge after their car broke down ."
    article = f"by . ann lee . published : . 14:11 est , 25 october 2013 . {lead} {copy}"
    assert list_body(article)[0] == lead


def test_repeated_labels_of_match_report_are_not_speakers():
    report = "Booked: Reed. Goals: Lee. Booked: Cruz. Goals: Aune."
    assert {sentence.speaker for _, sentence in parse_text(" ".join([*BODY, report]))} == {None}


def test_entry_of_fact_box_is_not_body():
    assert list_body(" ".join([*BODY, "95 - Years since the bridge was opened."])) == BODY


def test_line_endings_and_typography_do_not_change_roles():
    article = "\n\n".join([HEADERS[4], CAPTIONS[0], f"OSLO (AP) — {LEAD}", *BODY[1:], NOTICES[6]])
    for variant in (
        article.replace("\n", "\r\n"),
        f"\ufeff{article}",
        article.replace(" ", "\xa0"),
    ):
        assert list_body(variant) == BODY


def test_short_note_keeps_its_unpunctuated_last_line():
    assert list_body("Zoë paid £5.\nShe left") == ["Zoë paid £5.", "She left"]


def test_random_pages_give_valid_content_and_some_body():
    generator = random.Random(0)
    pieces = " ".join(CAPTIONS + NOTICES + HEADERS + FOOTERS).split()
    pieces += 12 * [*"()[]:.-—/#\"'|?", "\n", "\n\n", "Q:", "(CNN)", "1.", "[1]", "By", "10:32"]
    for _ in range(1500):
        article = " ".join(generator.choices(pieces, k=generator.randrange(30)))
        text = tokenize(generator.choice([str, str, str.lower])(article))
        sentences = generator.choice([split_sentences, split_lines])(text)
        page = parse_page(text, sentences)
        assert not sentences or any(result.role is Role.BODY for result in page)
        for sentence, result in zip(sentences, page, strict=True):
            assert sentence.start <= result.content.start < result.content.stop <= sentence.stop


def test_name_after_a_lead_with_a_dateline_does_not_make_it_a_caption():
    assert list_body(f"OSLO (AP) — {LEAD} Per Aune\n\n{SECOND}\n\n{LAST}") == [LEAD, SECOND, LAST]
