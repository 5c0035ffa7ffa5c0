from tests.render.fixtures import house, kit, printed  # noqa: F401
