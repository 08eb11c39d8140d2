"""Closed word classes for named entity recognition. All entries are lower-cased."""

from precis.text.word_lists import build_word_set

# Capitalized, but not entities in DeepMind's anonymization, which the thesis's data uses.
NON_NAMES = build_word_set("""
    i monday tuesday wednesday thursday friday saturday sunday mondays tuesdays wednesdays
    thursdays fridays saturdays sundays january february march july
    september october november december feb. apr. aug. sep. sept. oct. nov. dec.
    mr mr. mrs mrs. ms ms. dr dr. prof prof. sir rev. gov. sen. rep. gen. lt lt. col. maj. capt.
    sgt sgt. cpl. pfc. adm. det det. pc rep sen gov
    's n't 're 've 'll 'd 'm ok tv a.m. p.m. pm est gmt et
""")
# Names only next to another name: "Ada May", "April Quill".
AMBIGUOUS_MONTHS = build_word_set("april may june august")
# Excluded from a name that they precede: "Prime Minister | Ada Quill".
TITLES = build_word_set("""
    president vice prime minister secretary senator governor mayor judge chief detective inspector
    superintendent constable sergeant officer professor chancellor chairman director commissioner
    attorney deputy sheriff captain coroner miss speaker ambassador ceo executive manager coach
""")
# Titles only after another title: "Attorney General", but "General Motors".
SECONDARY_TITLES = build_word_set("general justice")
# Part of a name when they occur between two of its words.
NAME_CONNECTORS = build_word_set("- & de del della da di du dos la le van von der den bin al el")
# A name that starts with one of these has no shorter alias: "South Africa" is not "Africa".
NAME_QUALIFIERS = build_word_set("""
    north south east west northern southern eastern western central new old great greater
    upper lower latin middle united real royal national st st. san los las mount lake
""")
# These never end a name, so a mention is not split after them.
NAME_PREFIXES = (
    NAME_QUALIFIERS
    | NAME_CONNECTORS
    | build_word_set("lord lady dame king queen prince princess pope")
)
NAME_SUFFIXES = build_word_set("jr jr. sr sr. ii iii inc inc. corp corp. ltd ltd.")
