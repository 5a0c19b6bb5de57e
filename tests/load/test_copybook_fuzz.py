"""Random layouts read back what an independent encoder wrote, and damage never crashes."""

import random
from decimal import Decimal
from itertools import count
from pathlib import Path

import pytest

from sqltree.errors import InputError
from sqltree.load.context import LoadContext
from sqltree.load.mainframe.reading import read_mainframe
from sqltree.load.rejects import Rejects
from sqltree.load.staging import Scratch, scratch_space
from sqltree.model.values import Kind
from sqltree.options.loading import Load
from tests.support import cobol

SIGNS = ["leading", "trailing", "leading separate", "trailing separate"]
SCRAPS = [*"().'\"*-9SVXPZ,0\t\n", " OCCURS 3 ", " REDEFINES F1 ", " COMP-3 ", " 01 ", " 88 ", "²"]


class Maker:
    """Each method adds entries, and returns a function that writes one instance of them.

    That function takes the columns' suffix, and gives the bytes and the cells they stand for.
    """

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.encoding = self.random.choice(["cp037", "cp500", "cp273", "ascii"])
        self.slides = self.random.random() < 0.5
        self.entries, self.numbers = ["01 REC."], count(1)
        self.record = self.group(5)

    def group(self, level):
        parts = [self.item(level) for _ in range(self.random.randint(1, 4))] + [self.field(level)]
        return lambda suffix: joined(part(suffix) for part in parts)

    def item(self, level):
        makers = [self.field] * 3 + [self.filler, self.redefined] + [self.table] * 2 * (level < 15)
        return self.random.choice(makers)(level)

    def filler(self, level):
        size = self.random.randint(1, 3)
        self.entries.append(f"{level:02} {self.random.choice(['FILLER', ''])} PIC X({size}).")
        return lambda suffix: (cobol.text("?", size, self.encoding), {})

    def redefined(self, level):
        name = f"F{next(self.numbers)}"
        self.entries += [f"{level:02} {name} PIC 9(4).", f"{level:02} FILLER REDEFINES {name}."]
        self.entries += [f"{level + 1} {name}-{half} PIC 99." for half in "AB"]
        data = cobol.zoned(1234, 4, None, self.encoding)
        return lambda suffix: (data, {name.lower() + suffix: 1234})

    def table(self, level):
        name, most = f"F{next(self.numbers)}", self.random.randint(1, 3)
        if varies := self.random.random() < 0.5:
            self.entries.append(f"{level:02} {name} PIC 9 COMP-3.")
        times = f"0 TO {most} TIMES DEPENDING ON {name}" if varies else most
        self.entries.append(f"{level:02} {name}-T OCCURS {times}.")
        inner = self.group(level + 5)

        def write(suffix):
            used = self.random.randint(0, most) if varies else most
            parts = [(cobol.packed(used, 1, False), {name.lower() + suffix: used})] * varies
            for place in range(1, most + 1):
                data, cells = inner(f"{suffix}_{place}")
                unused = b"" if self.slides else data, dict.fromkeys(cells)
                parts.append((data, cells) if place <= used else unused)
            return joined(parts)

        return write

    def field(self, level):
        name = f"F{next(self.numbers)}"
        clauses, write = self.words() if self.random.random() < 0.3 else self.number()
        self.random.shuffle(clauses)
        self.entries += [f"{level:02} {name}", *clauses[:-1], f"  {clauses[-1]}."]
        if self.random.random() < 0.2:
            self.entries.append(f"88 {name}-SET VALUES 1 THRU 3, 'A. B'.")

        def cell(suffix):
            data, value = write()
            return data, {name.lower() + suffix: value}

        return cell

    def words(self):
        size = self.random.randint(1, 8)
        letters = "AZaz09 ,\"'\\|" + ("" if self.encoding == "ascii" else "äÖß")

        def write():
            value = "".join(self.random.choices(letters, k=self.random.randint(0, size)))
            return cobol.text(value, size, self.encoding), value.strip() or None

        return [self.random.choice([f"PIC X({size})", "PICTURE IS " + "X" * size])], write

    def number(self):
        choose = self.random.choice
        usage = choose(["DISPLAY", "COMP", "COMP-3"])
        digits = self.random.randint(1, 18 if usage == "COMP" else 31)
        scale, signed = choose([0, self.random.randint(0, digits)]), choose([True, False])
        whole = f"9({digits - scale})" * (digits > scale)
        clauses = [f"PIC {'S' * signed}{whole}{f'V9({scale})' * (scale > 0)}", usage]
        sign = choose(SIGNS) if signed and usage == "DISPLAY" else None
        clauses += [f"SIGN IS {sign}"] * bool(sign)

        def write():
            limit = 10 ** self.random.randint(0, digits) - 1
            value = choose([limit, self.random.randint(-limit * signed, limit)])
            if usage == "COMP":
                return cobol.binary(value, digits), Decimal(f"{value}e-{scale}")
            data = cobol.zoned(value, digits, sign, self.encoding)
            data = cobol.packed(value, digits, signed) if usage == "COMP-3" else data
            if self.random.random() < 0.1:
                return choose([b"\0", " ".encode(self.encoding)]) * len(data), None
            return data, Decimal(f"{value}e-{scale}")

        return clauses, write

    def file(self):
        records = [self.record("") for _ in range(8)]
        data = b"".join(cobol.rdw(data) if self.slides else data for data, _ in records)
        return data, [cells for _, cells in records]

    def read(self, scratch, layout, data):
        options = {"records": "rdw"} if self.slides else {"after_occurs": "stay"}
        file = Path(cobol.write(layout, data))
        given = Load(file, "t", copybook="layout.cpy", encoding=self.encoding, **options)
        context = LoadContext(scratch, given, Rejects(), [], lambda name: None, None)
        (staged,) = read_mainframe(file, context).values()
        return [
            {
                column.name: cell if cell is None or column.kind is Kind.TEXT else Decimal(cell)
                for column, cell in zip(staged.columns, row, strict=True)
            }
            for batch in staged.batches([column.sql for column in staged.columns])
            for row in batch
        ]


def joined(parts):
    parts = list(parts)
    cells = {name: value for _, some in parts for name, value in some.items()}
    return b"".join(data for data, _ in parts), cells


@pytest.fixture
def new_scratch():
    with scratch_space() as shared:
        folders = (shared.folder / str(number) for number in count())

        def make():
            (folder := next(folders)).mkdir()
            return Scratch(shared.connection, folder)

        yield make


def test_random_layouts_read_back(new_scratch):
    for seed in range(120):
        maker = Maker(seed)
        data, expected = maker.file()
        assert maker.read(new_scratch(), maker.entries, data) == expected, f"seed {seed}"


@pytest.mark.parametrize("damaged", ["copybook", "data"])
def test_damage_is_refused_or_read_and_never_crashes(new_scratch, damaged):
    refused = 0
    for seed in range(150):
        maker = Maker(seed)
        layout, data = cobol.copybook(*maker.entries), bytearray(maker.file()[0])
        for _ in range(maker.random.randint(1, 4)):
            if damaged == "data":
                data[maker.random.randrange(len(data))] = maker.random.randrange(256)
            else:
                start = maker.random.choice([n for n, c in enumerate(layout) if c != " "])
                end = start + maker.random.choice([0, 1, 1, 5, 81])
                layout = layout[:start] + maker.random.choice(["", *SCRAPS]) + layout[end:]
        try:
            assert maker.read(new_scratch(), layout, data)
        except InputError:
            refused += 1
    assert 30 < refused < 150
