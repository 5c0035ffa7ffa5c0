"""Times the whole Revolución kit against check-jsonschema on one variant file."""

from __future__ import annotations

from tempfile import TemporaryDirectory

from measure import ROOT, in_turn, peer, tool

RATIO_AT_MOST = 4
MEGABYTES_AT_MOST = 300


def main() -> int:
    with TemporaryDirectory() as folder:
        build = tool("mafiacfg", "build", "revolucion", "-o", folder)
        results = in_turn(
            {
                "check-jsonschema": peer(ROOT / "variants" / "revolucion.yaml"),
                "whole kit": build,
                "tonight's kit": [*build, "--mix", "chart_11d"],
                "in two languages": [*build, "--lang", "es,en"],
            }
        )
    ratios = {name: result.seconds / results["check-jsonschema"].seconds for name, result in results.items()}
    for name, result in results.items():
        print(f"{name:18} {result}, {ratios[name]:.2f} × the peer")
    is_met = ratios["whole kit"] <= RATIO_AT_MOST and results["whole kit"].megabytes < MEGABYTES_AT_MOST
    print(f"Whole kit within {RATIO_AT_MOST} × and {MEGABYTES_AT_MOST} MB: {'met' if is_met else 'missed'}")
    return 0 if is_met else 1


if __name__ == "__main__":
    raise SystemExit(main())
