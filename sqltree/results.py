"""The base of what every command returns."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from sqltree.model.notices import Notice

if TYPE_CHECKING:
    import pandas as pd

Document = dict[str, Any]
Frame: TypeAlias = "pd.DataFrame"


@dataclass(frozen=True, kw_only=True)
class Result(ABC):
    """A command's result. Its text, its JSON and any page all take their notices from here."""

    notices: Sequence[Notice] = ()

    @abstractmethod
    def text(self) -> str:
        """The result for the terminal, without its notices."""

    @abstractmethod
    def document(self) -> Document:
        """The result for JSON, without its notices."""

    def to_dict(self) -> Document:
        return self.document() | {"notices": [str(notice) for notice in self.notices]}

    def __str__(self) -> str:
        return self.with_notices(self.text())

    def with_notices(self, text: str) -> str:
        notices = "\n".join(map(str, self.notices))
        return f"{text}\n\n{notices}" if notices else text


def frame(rows: Iterable[Any], **options: Any) -> Frame:
    """A DataFrame of the rows. No command needs pandas, which is slow to import."""
    import pandas as pd

    table: Frame = pd.DataFrame(list(rows), **options)
    return table
