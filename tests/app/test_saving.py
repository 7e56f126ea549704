"""A notebook that was run is saved through a real contents manager, and read again."""

import nbformat
import pytest
from jupyter_server.services.contents.filemanager import FileContentsManager
from nbconvert import HTMLExporter
from nbformat.v4 import new_code_cell, new_notebook, new_output

from perudo_edu.app import paths
from perudo_edu.app.saving import before_saving
from perudo_edu.text import language
from perudo_edu.widgets.notices import without_python

WIDGET = {"application/vnd.jupyter.widget-view+json": {"model_id": "gone"}, "text/plain": "VBox()"}


def saved_and_reopened(folder, metadata):
    outputs = [new_output("stream", text="mine"), new_output("execute_result", WIDGET)]
    notebook = new_notebook(cells=[new_code_cell("my work", outputs=outputs)], metadata=metadata)
    files = FileContentsManager(root_dir=str(folder))
    files.notary.data_dir = str(folder)
    files.register_pre_save_hook(before_saving)
    files.save({"type": "file", "format": "text", "content": "text"}, "a.txt")
    files.save({"type": "notebook", "content": notebook}, "a.ipynb")
    return nbformat.read(folder / "a.ipynb", as_version=4).cells[0]


def test_a_widget_is_saved_as_a_line_in_the_notebooks_language_and_all_else_is_kept(tmp_path):
    cell = saved_and_reopened(tmp_path, {"perudo_edu": {"lang": "de"}})
    assert (cell.source, cell.outputs[0].text) == ("my work", "mine")
    assert list(cell.outputs[1].data) == ["text/plain"]
    assert "Starte ihn" in cell.outputs[1].data["text/plain"]


@pytest.mark.parametrize("metadata", [{}, {"perudo_edu": {}, "widgets": {}}])
def test_other_notebooks_and_those_that_keep_widget_state_are_left_alone(tmp_path, metadata):
    assert saved_and_reopened(tmp_path, metadata).outputs[1].data == WIDGET


def test_an_html_export_with_widget_state_says_what_is_missing(browser):
    """Without a network, the export cannot load the scripts that would draw a widget."""
    notebook = nbformat.read(paths.notebooks()["de/dashboard.ipynb"], as_version=4)
    cell = next(cell for cell in notebook.cells if cell.cell_type == "code")
    cell.outputs = [new_output("display_data", WIDGET)]
    state = {"state": {"gone": {}}}
    notebook.metadata["widgets"] = {"application/vnd.jupyter.widget-state+json": state}
    html, _ = HTMLExporter().from_notebook_node(notebook)
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.set_content(html)
        area = page.locator(".jp-OutputArea-output")
        shown = area.evaluate("area => getComputedStyle(area, '::before').content")
    assert without_python(language("de")) in shown
