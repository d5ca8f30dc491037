from tests.support.servers import ROOT
from widgets.export import program


def test_each_folder_of_the_site_has_all_its_data():
    sent = {ROOT / name for name in program.sources()}
    folders = {path.parent for path in sent}
    folders |= {folder / "data" for folder in folders}
    beside = {path for folder in folders for path in folder.glob("[!.]*") if path.is_file()}
    assert {path.name for path in beside - sent} == {"py.typed"}
