import pytest

from rules.engines.jubensha.bot.person import as_told, first_person, from_third_person


@pytest.mark.parametrize(
    ("book", "spoken"),
    [
        ("你们吵了一架，他说「你别后悔」", "我们吵了一架，他说「你别后悔」。"),
        ("**你 21:00** 走的（有小票）。", "我 21:00 走的。"),
        ("You were late, and she kept you in.", "I was late, and she kept me in."),
        ("You tell people you prefer your own company", "I tell people I prefer my own company."),
        (
            "She noticed you could not read. Your secret is safe with you.",
            "She noticed I could not read. My secret is safe with me.",
        ),
        ("You're sure he told you so yourself.", "I'm sure he told me so myself."),
    ],
)
def test_the_second_person_becomes_the_first_outside_quotations(book, spoken):
    assert first_person(book) == spoken


def test_a_cover_story_loses_its_frame():
    assert as_told("You say that you slept, and that he snored.") == "I slept, and he snored."


def test_a_cast_lists_she_becomes_i():
    assert (
        from_third_person("She watches birds, and has a boat.") == "I watch birds, and have a boat."
    )
