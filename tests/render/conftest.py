from tests.render.fixtures import builtin, house, kit, printed  # noqa: F401
