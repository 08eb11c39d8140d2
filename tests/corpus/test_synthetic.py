import os
import re
import subprocess
import sys

import pytest

from precis.corpus import synthetic


@pytest.fixture(scope="module")
def stories():
    sizes = {"train": 1600, "validation": 200, "test": 200}
    return [story for _, story in synthetic.generate_splits(sizes, seed=0)]


def test_stories_are_distinct_and_well_formed(stories):
    assert len({story.article for story in stories}) == len(stories)
    for story in stories:
        assert 7 <= story.article.count(".") <= 10
        assert synthetic.count_tokens(story.article) in synthetic.ARTICLE_TOKEN_RANGE
        assert 3 <= len(story.summary.splitlines()) <= 4
        assert not re.search(r"[{}]|\b[Aa] [aeiou]|  |\n[a-z]", f"{story.article}\n{story.summary}")


def test_summary_contains_only_numbers_and_names_of_its_article(stories):
    number_or_name = re.compile(r"\d+(?:,\d+)?|(?<=[a-z] )[A-Z]\w+")
    for story in stories:
        article_tokens = set(re.findall(r"\d+,\d+|\w+", story.article))
        assert set(number_or_name.findall(story.summary)) <= article_tokens


def test_given_name_appears_only_in_the_first_mention(stories):
    given_name = re.compile(rf"\b(?:{'|'.join(synthetic.load_templates()['given_names'])})\b")
    for story in stories:
        mentions = given_name.findall(story.article)
        assert len(mentions) == len(set(mentions))


def test_vocabulary_size_suits_a_tiny_model(stories):
    text = " ".join(f"{story.article} {story.summary}" for story in stories)
    assert 600 < len(set(re.findall(r"\b[a-z]+", text))) < 800


def test_story_depends_on_its_seed_but_not_on_the_hash_seed():
    code = "from precis.corpus.synthetic import *; print(ascii(generate_story('x', 3)))"
    for hash_seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        output = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
        assert output.strip() == ascii(synthetic.generate_story("x", 3))
    assert synthetic.generate_story("x", 3) != synthetic.generate_story("x", 4)
