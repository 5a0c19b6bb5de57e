"""A model as a JSON document, to carry it to another store. The document holds the stored rows."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from operator import attrgetter
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from sqltree.errors import InputError
from sqltree.model.model import Model
from sqltree.store import schema, validation
from sqltree.store.loading import load_model
from sqltree.store.records import Record, Row, typed_row
from sqltree.store.saving import model_records
from sqltree.store.stored_kind import StoredKind, own_tables

FORMAT, FORMAT_VERSION = "sqltree-model", 1
LARGEST_FILE = 1_000_000_000


def to_json(model: Model, kind: StoredKind) -> str:
    """A model's exported document."""
    head = {"format": FORMAT, "format_version": FORMAT_VERSION}
    document = head | {
        "model": model.name,
        "version": model.version,
        "tables": _tables(model, kind),
    }
    return json.dumps(document, indent=1, ensure_ascii=False, default=str) + "\n"


def read_model(path: Path, kinds: Mapping[str, StoredKind]) -> Model:
    """The model in an exported file, checked whole.

    Stored SQL is made anew from the predicates, so none in the file is trusted.
    """
    document = _document(path)

    def fetch(table: sa.Table) -> list[Row]:
        fields = schema.fields(table)
        key = [field.name for field in fields if field.primary_key]
        rows = [
            typed_row(fields, row) for row in document["tables"].get(schema.short_name(table), [])
        ]
        return sorted(rows, key=attrgetter(*key)) if key else rows

    with reported_as_damage(path):
        tables = [*schema.EXPORTED_TABLES, *own_tables(kinds.values())]
        validation.check_document(document, tables)
        model = load_model(document["model"], 0, fetch, kinds)
        validation.check_model(model)
        kinds[model.kind].check(model)
        validation.check_same_rows(document["tables"], _tables(model, kinds[model.kind]), tables)
    return model


@contextmanager
def reported_as_damage(path: Path) -> Iterator[None]:
    """Reports any failure as damage to the file, in work on nothing but its content."""
    try:
        yield
    except (validation.Damage, InputError) as error:
        raise InputError(f"{path} is damaged: {str(error).rstrip('.')}. Export it again.") from None
    except MemoryError:
        raise
    except Exception as error:
        raise InputError(
            f"{path} is damaged: its parts do not fit together ({error!r:.200}). Export it again."
        ) from None


def _tables(model: Model, kind: StoredKind) -> dict[str, list[Record]]:
    """A model's rows, by the names that its tables have in a document."""
    return {schema.short_name(table): rows for table, rows in model_records(model, kind).items()}


def _document(path: Path) -> dict[str, Any]:
    """A file's JSON, once it is known to be of this format and version."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise InputError(f"{path} is over {LARGEST_FILE:,} bytes.")
        document = json.loads(path.read_bytes())
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid JSON: {error}.") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError(f"{path} was not made by 'sqltree export --format json'.")
    if document.get("format_version") != FORMAT_VERSION:
        raise InputError(
            f"{path} has format version {document.get('format_version')!r}, and this sqltree "
            f"reads {FORMAT_VERSION}. Upgrade sqltree."
        )
    return document
