"""Writes a teacher's own lesson."""

from nbformat import v4, write

from widgets.content.places import own_notebooks


def write_lesson(file, *cells, folder="spoils_of_war"):
    """Text that begins with "#" is a Markdown cell, and any other text is code."""
    made = [
        (v4.new_markdown_cell if cell.startswith("#") else v4.new_code_cell)(cell)
        if isinstance(cell, str)
        else cell
        for cell in cells
    ]
    path = own_notebooks() / folder / file
    path.parent.mkdir(parents=True, exist_ok=True)
    write(v4.new_notebook(cells=made), path)
    return path
