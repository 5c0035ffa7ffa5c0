from tests.print.fixtures import house, kit, printed  # noqa: F401
