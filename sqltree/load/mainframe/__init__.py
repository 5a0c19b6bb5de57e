"""Reading mainframe extracts by their COBOL copybooks, and fixed-width text by its widths.

`reading` runs the steps. A copybook's text becomes entries (`source_lines`), a tree of items
(`copybook`) and flat layouts (`flattening`), which a `plan` assigns to record types. The file is
cut into records (`framing`), which go to their layouts (`routing`), and whose fields are decoded
(`decoding`) and staged (`rows`).
"""
