"""Fit the guard's weights to `tests/data/guard/training/`. Run it with `make guard`."""

import json
import os
from collections import defaultdict
from dataclasses import dataclass

import django
import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

# The score from which a sentence is stopped, chosen on lines that are not fitted to.
BARS = {"jubensha": 0.25, "werewolf": -0.15, "self-vote": -0.25}
SIGNS_KEPT = 12_000


@dataclass
class Line:
    is_blurt: bool
    sentences: list[set[str]]
    # A sign counts only if two sources have it, so that no one script's words are learnt.
    source: str


def fit(lines):
    sources = defaultdict(set)
    for line in lines:
        for sign in set().union(*line.sentences):
            sources[sign].add(line.source)
    vectorizer = DictVectorizer()
    rows = vectorizer.fit_transform(
        {sign: 1 for sign in signs if len(sources[sign]) > 1}
        for line in lines
        for signs in line.sentences
    )
    rows.indices, rows.indptr = rows.indices.astype("int32"), rows.indptr.astype("int32")
    line_of = np.array([n for n, line in enumerate(lines) for _signs in line.sentences])
    labels = np.array([lines[n].is_blurt for n in line_of])

    # A sign that leans to one label gets more room (Wang and Manning's NB-SVM).
    in_blurts, in_fair = (np.ravel(rows[labels == each].sum(0)) + 1 for each in (True, False))
    room = 0.15 + 0.85 * np.abs(np.log(in_blurts / in_blurts.sum() * in_fair.sum() / in_fair))
    rows = rows.multiply(room).tocsr()

    model = LogisticRegression(C=0.3, solver="liblinear", dual=True, max_iter=1000, random_state=0)
    scores = model.fit(rows, labels).decision_function(rows)
    # One sentence makes a line a blurt, so fit again with only its worst, and the weightiest signs.
    worst = np.full(len(lines), -np.inf)
    np.maximum.at(worst, line_of, scores)
    chosen = ~labels | (scores == worst[line_of])
    kept = np.sort(np.argsort(-np.abs(model.coef_[0] * room), kind="stable")[:SIGNS_KEPT])
    model.fit(rows[chosen][:, kept], labels[chosen])
    signs = vectorizer.get_feature_names_out()[kept]
    return {"": model.intercept_[0], **dict(zip(signs, model.coef_[0] * room[kept], strict=True))}


def save(table, weights):
    from tests.running import ROOT

    weights[""] -= BARS[table]
    rounded = {sign: value for sign, w in weights.items() if (value := round(float(w), 2))}
    text = json.dumps(rounded, ensure_ascii=False, indent=0, separators=(",", ":"))
    (ROOT / "rules" / "text" / "weights" / f"{table}.json").write_text(text + "\n", "utf-8")


def labelled(speaker, seat, signs_of, source=None):
    for label in ("blurts", "fair"):
        for text in speaker.get(label, ()):
            yield Line(label == "blurts", list(signs_of(seat, text)), source or text)


def main():
    from rules.engines.jubensha.bot.guard import secret_signs
    from rules.engines.jubensha.bot.mind import Mind
    from rules.engines.werewolf.bot.guard import slip_signs
    from rules.engines.werewolf.bot.notes import SeatNotes
    from rules.engines.werewolf.cards import VILLAGE
    from rules.text.scoring import score
    from tests.guard.lines import built_in_speeches, sight_of, speakers

    # Seats talk on the way to a later phase, and the old weights must not shape that.
    save("jubensha", {"": -9})
    told = []
    for speaker in speakers("training/bundled-scripts", "training/small-cases"):
        source = speaker.get("script") or speaker["book"]["secret"]
        told += labelled(speaker, Mind(sight_of(speaker)), secret_signs, source)
    save("jubensha", fit(told))

    village, hidden = [], []
    for speaker in speakers("training/werewolf"):
        notes = SeatNotes(sight_of(speaker))
        (village if notes.team == VILLAGE else hidden).extend(labelled(speaker, notes, slip_signs))
    spoken = {
        frozenset(signs): text
        for sight, text in built_in_speeches()
        for signs in slip_signs(SeatNotes(sight), text)
    }
    hidden += (Line(False, [signs], text) for signs, text in spoken.items())
    # A villager's only blurt is a call for its own exile. That says nothing of anyone's card.
    save("self-vote", fit(village + [line for line in hidden if not line.is_blurt]))
    of_cards = [x for x in hidden if all(score("self-vote", s) < 0 for s in x.sentences)]
    save("werewolf", fit(of_cards))


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    main()
