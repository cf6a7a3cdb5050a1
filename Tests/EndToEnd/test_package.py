import json
import re
import subprocess

from conftest import PROJECT


def test_each_module_names_all_that_it_depends_on(tmp_path):
    """Otherwise an incremental build can link a module that was compiled against an older one."""
    dump = subprocess.run(
        ["swift", "package", "--scratch-path", tmp_path, "dump-package"], cwd=PROJECT, capture_output=True, check=True
    )
    named = {
        target["name"]: {next(iter(dependency.values()))[0] for dependency in target["dependencies"]}
        for target in json.loads(dump.stdout)["targets"]
    }
    for name, dependencies in named.items():
        files = PROJECT.glob(f"[ST]*/{name}/**/*.swift")
        imported = {module for file in files for module in re.findall(r"\bimport (\w+)$", file.read_text(), re.M)}
        indirect = {module for dependency in dependencies for module in named[dependency]}
        assert (imported | indirect) & named.keys() <= dependencies, name
