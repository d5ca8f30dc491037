"""Numbers as pupils type them, and tasks on a teacher's own topic."""

from decimal import Decimal
from fractions import Fraction

import pytest

from tests.support.visitor import Visitor
from vikinglib import InputError
from widgets import Lesson
from widgets.learn.progress import progress_in
from widgets.learn.topics import in_words
from widgets.learn.typed import TypedAnswer


@pytest.mark.parametrize(
    ("answer", "tolerance", "right", "wrong"),
    [
        (0.58, None, "0.58|0,58|58%| 58 % |.58|29/50|7/12|0.585", "0.586|58|0.58%|-0.58|0.6"),
        (Fraction(1, 36), None, "1/36|2 / 72|0.028|2,8%", "0.03|0"),
        ("7/12", 0, "7/12|14/24", "0.5833"),
        ("58%", "2%", "58|60%|0.56", "61|5.8"),
        (0.1 + 0.2, 0, "0.3", "0.31"),
        (Decimal("1.5"), None, "1 1/2|1½|3/2|150%", "11/2"),
        (1296, None, "1296|1,296|1.296|1 296|1296.0", "1295|1296.001"),
        (-3, None, "-3|−3|- 3", "3"),
        (0, None, "0|0%|0/5", "0.001"),
    ],
)
def test_which_answers_count(answer, tolerance, right, wrong):
    typed = TypedAnswer(answer, tolerance)
    assert [text for text in right.split("|") if not typed.accepts(text)] == []
    assert [text for text in wrong.split("|") if typed.accepts(text)] == []


@pytest.mark.parametrize("text", ["", "half", "1/0", "1e9", "nan", "6²", "1,2,3", "9" * 5000])
def test_what_is_no_number_is_not_judged(text):
    with pytest.raises(InputError, match="Expected a number such as"):
        TypedAnswer(0.5, None).accepts(text)


@pytest.mark.parametrize(
    ("answer", "text"), [(7 / 12, "0.5833"), (6**-6, "0.00002143"), (10.0, "10"), ("58%", "58%")]
)
def test_the_answer_that_is_shown_counts(answer, text):
    typed = TypedAnswer(answer, None)
    assert typed.text == text
    assert typed.accepts(text)


def chance(rng=None):
    return Lesson("spoils-of-war").quiz("odds", question="Odds?", answer=0.58, topic="Chance")


def test_a_miss_counts_against_the_topic_and_a_slip_of_the_finger_does_not():
    page = Visitor(chance)
    page.enter("answer", value="o.58")
    page.enter("answer", value="1/2")
    assert "Not “1/2”." in page.text
    page.enter("answer", value="58%")
    assert "Answer: 0.58" in page.text
    assert progress_in(page.screen.host, "spoils-of-war").missed == {"topic:Chance": 1}
    assert in_words("spoils-of-war", "topic:Chance") == "Chance"


def test_a_drill_makes_good_a_topic():
    page = Visitor(lambda: Lesson("spoils-of-war").drill("more", {"topic:Chance": chance}))
    page.enter("answer", value="1/2")
    assert "to practise: 1" in page.text
    for _ in range(2):
        page.enter("answer", value="0,58")
        page.click("Next ›")
    assert progress_in(page.screen.host, "spoils-of-war").missed == {}
