"""Which convention an ASCII file follows for the sign of a DISPLAY number."""

from collections.abc import Iterable

import numpy as np

from sqltree.errors import InputError
from sqltree.load.mainframe.batch import FieldMatrix
from sqltree.load.mainframe.codepage import ASCII_SIGNS
from sqltree.load.mainframe.decoding import Decoder
from sqltree.load.mainframe.fields import Field
from sqltree.load.mainframe.pictures import Storage
from sqltree.load.mainframe.plan import ExtractPlan
from sqltree.load.mainframe.records import RecordBatch

_AMBIGUOUS = list(b"PQR")
"""The bytes that two conventions share: minus 7, 8 and 9 for IBM, and 0, 1 and 2 on a PC."""
_BEYOND_CHANCE = 5


def is_overpunched(field: Field) -> bool:
    """Whether a DISPLAY number's sign shares a byte with one of its digits."""
    sign = field.picture.sign
    return field.picture.storage is Storage.ZONED and sign is not None and not sign.separate


def find_signs(batches: Iterable[RecordBatch], plan: ExtractPlan, decoder: Decoder) -> str:
    """The convention that explains the most sign bytes. Records are read until one is ahead."""
    seen = np.zeros(256, np.int64)
    for batch in batches:
        for route in plan.routes:
            own = FieldMatrix(batch, decoder).meets([route.when] if route.when else [])
            matrix = FieldMatrix(batch.only(own), decoder)
            matrix.widen(route.layout.slides)
            for column in route.layout.columns:
                if is_overpunched(field := column.field) and (sign := field.picture.sign):
                    held = matrix.raw(field)[0 if sign.leading else -1]
                    seen += np.bincount(held[matrix.meets(column.when)], minlength=256)
        explained = {
            name: seen[list(b"".join(positive + negative))].sum()
            for name, (positive, negative) in ASCII_SIGNS.items()
        }
        first, second, _ = sorted(explained, key=lambda name: -explained[name])
        if explained[first] > explained[second] + 1:
            return first
    if not seen.any():
        return "ibm"
    # IBM's convention is much the commoner, but it would not give only these three.
    if explained["ibm"] == explained["pc"] and seen[_AMBIGUOUS].sum() >= _BEYOND_CHANCE:
        raise InputError(
            "The negative numbers all end in P, Q or R, which compilers read differently. Pass "
            "--signs ibm if P is a last digit of 7, or --signs pc if it is 0."
        )
    return first
