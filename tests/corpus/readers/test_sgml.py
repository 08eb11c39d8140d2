"""The SGML reader, on fictional stories in each corpus's format."""

import pytest
from corpus.builders import compress_files, read_documents, write_files

from precis.core.errors import PrecisError
from precis.corpus.discovery import read_corpus
from precis.corpus.headlines import read_pairs
from precis.corpus.readers import ReadOptions

GIGAWORD = """<DOC id="AFP_ENG_20010203.0001" type="story" >
<HEADLINE>
Otters return to
Tarn &amp; Wend rivers
</HEADLINE>
<DATELINE>
ALDBURY, Feb 3 (AFP)
</DATELINE>
<TEXT>
<P>
Otters have returned to two U.S. rivers, Dr. Ada
Pell said. She counted nine.
</P>
<P>
More are expected.
</P>
</TEXT>
</DOC>
<DOC id="AFP_ENG_20010203.0002" type="advis" >
<HEADLINE>
Editors: a correction follows
</HEADLINE>
<TEXT>
Stand by.
</TEXT>
</DOC>
"""
REUTERS = """<REUTERS TOPICS="NO" LEWISSPLIT="TRAIN" OLDID="7" NEWID="{}">
<UNKNOWN>&#5;&#5;F</UNKNOWN>
<TEXT>&#2;
<TITLE>KELVEX &lt;KLV> BUYS MILL</TITLE>
<DATELINE>    ORMWICK, March 3 - </DATELINE><BODY>Kelvex Inc &lt;KLV> said it
bought a mill in Zürich.
    Terms were not disclosed.
 Reuter
&#3;</BODY></TEXT>
</REUTERS>
"""


def read_headline_pairs(root):
    pairs = read_pairs(".", root, {}, 0, ReadOptions())
    return [(split, document.article, document.summary) for split, document in pairs]


@pytest.mark.parametrize("newline", ["\n", "\r\n", " "])
def test_gigaword_yields_only_stories_and_skips_auxiliary_files(newline, tmp_path):
    files = compress_files(".gz", {"data/afp_eng/afp_eng_200102": GIGAWORD.replace("\n", newline)})
    write_files(tmp_path, files | {"dtd/gigaword.dtd": "", "a.txt": ""})
    ((_, sentence, headline),) = read_headline_pairs(tmp_path)
    assert sentence == "Otters have returned to two U.S. rivers, Dr. Ada Pell said."
    assert headline == "Otters return to Tarn & Wend rivers"


def test_reuters_is_split_by_id_and_its_sign_off_is_removed(tmp_path):
    stories = "".join(map(REUTERS.format, (19126, 19127, 20358, 20360)))
    content = f'<!DOCTYPE lewis SYSTEM "lewis.dtd">\n{stories}'.encode("latin-1")
    write_files(tmp_path, {"reut2-019.sgm": content, "lewis.dtd": ""})
    sentence = "Kelvex Inc <KLV> said it bought a mill in Zürich."
    assert read_headline_pairs(tmp_path) == [
        (split, sentence, "KELVEX <KLV> BUYS MILL")
        for split in ("train", "validation", "validation", "test")
    ]
    document = next(read_corpus(tmp_path / "reut2-019.sgm"))
    assert (document.id, document.article) == ("19126", f"{sentence}\nTerms were not disclosed.")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (GIGAWORD[:-20], r"a\.sgm: the file is truncated"),
        (GIGAWORD.replace("</DOC>", "", 1), "line 26: unbalanced document tags"),
        ("<html></html>", "expected Gigaword's"),
    ],
    ids=["truncated", "unbalanced", "html"],
)
def test_malformed_file_is_rejected(content, message):
    with pytest.raises(PrecisError, match=message):
        read_documents({"a.sgm": content})
