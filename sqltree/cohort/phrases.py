"""The phrases that put a cohort's own columns into a sentence, as a codebook's would."""

from sqltree.cohort.spec import Spec

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_COUNTED = {
    "credits": "credits earned",
    "attempted": "credits attempted",
    "credits_lost": "uncompleted credits",
    "grade_points": "grade points",
    "dfw": "D, F or W grades",
    "repeats": "repeated courses",
}
_EACH_TERM = {
    "gpa_term": "with this term\u2019s GPA {}",
    "gpa": "with an overall GPA {}",
    "gpa_term_change": "with a change in term GPA {}",
    "gpa_change": "with a change in overall GPA {}",
    "credits_term_change": "with a change in credits earned {}",
    "attempted_term_change": "with a change in credits attempted {}",
    "term_number": "with {} terms enrolled so far",
    "season": "in a {} term",
    "terms_away": "with {} terms away so far",
    "terms_just_away": "with {} terms away just before this one",
}


def column_phrases(spec: Spec) -> dict[str, str]:
    """A phrase for each column that a spec of this kind could work out."""
    seen = spec.terms_seen
    if spec.is_by_term:
        phrases, spans = dict(_EACH_TERM), {"_term": "this term", "": "so far"}
    else:
        phrases = {
            "gpa": f"with a GPA by term {seen} {{}}",
            "terms_enrolled": f"with {{}} terms enrolled by term {seen}",
        }
        spans = {"": f"by term {seen}"}
        for number, ordinal in enumerate(_ORDINALS[:seen], 1):
            article = "an" if ordinal == "eighth" else "a"
            phrases[f"gpa_term_{number}"] = f"with {article} {ordinal}-term GPA {{}}"
            spans[f"_term_{number}"] = f"in the {ordinal} term"
    for name, counted in _COUNTED.items():
        phrases |= {name + end: f"with {{}} {counted} {span}" for end, span in spans.items()}
    return phrases | {"scholarships": "with {} scholarships"}


def years_words(years: int) -> str:
    """A number of years as prose writes it."""
    number = _NUMBERS[years - 1] if years <= len(_NUMBERS) else years
    return f"{number} {'year' if years == 1 else 'years'}"
