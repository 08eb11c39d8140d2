"""Closed word classes for tokenization and sentence splitting. All entries are lower-cased."""


def build_word_set(text: str) -> frozenset[str]:
    """Return the set of whitespace-separated words in `text`."""
    return frozenset(text.split())


# These abbreviations precede a name, so they never end a sentence.
LEADING_ABBREVIATIONS = build_word_set("""
    mr mrs ms messrs dr prof rev fr hon pres gov govs sen sens rep reps atty supt det insp
    gen lt col maj capt sgt cpl pvt pfc spc adm cmdr brig mt vs v cf e.g i.e eg ie viz
    asst assoc lieut comdr msgr mme mlle drs profs amb secy
""")
ABBREVIATIONS = LEADING_ABBREVIATIONS | build_word_set("""
    jr sr esq ph.d st ave blvd rd ft inc corp co cos ltd bros dept univ etc approx
    govt intl natl assn mfg pty pte bhd
    feb apr aug sep sept oct nov dec calif fla ariz colo conn mich minn okla tenn
""")
# Abbreviations before a number, and words or names elsewhere. Their period is a separate token.
ABBREVIATIONS_BEFORE_NUMBER = build_word_set(
    "no nos jan mar jun jul fig figs vol vols pp art sec sect para chap ext est"
)

# sentencex lists these as abbreviations, although in news they are nearly always names or words.
NAMES_SPELLED_LIKE_ABBREVIATIONS = build_word_set(
    "al art bart cal con fed ida ken la may me miss mo no ok pa re"
)

SPEECH_VERBS = build_word_set("""
    said says told tells asked asks added adds wrote writes replied replies shouted shouts yelled
    screamed tweeted cried exclaimed exclaims demanded wondered wonders recalled recalls
""")
# A period before one of these may be a sentence end that lacks its space, as in "left.She".
SHORT_SENTENCE_STARTERS = build_word_set("""
    a an the he she it we you i his her its our my but and yet so or in on at as if by for to of
    no not now all one two how why who mr mrs ms dr
""")
FIRST_AND_SECOND_PERSON_PRONOUNS = build_word_set("i me my we us our you your")
