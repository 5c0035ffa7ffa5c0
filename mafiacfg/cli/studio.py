"""`mafiacfg studio`: the Studio in a browser, or as a static site."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

import click

from mafiacfg.cli.common import complete_variant
from mafiacfg.cli.long_runs import shown_progress
from mafiacfg.cli.output import say

port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    metavar="P",
    help="Listen here; else on one that the folder keeps.",
)
browser_option = click.option("--no-browser", is_flag=True, help="Only print the address.")


@click.command("studio")
@click.argument("file", required=False, shell_complete=complete_variant)
@port_option
@browser_option
@click.option(
    "--site", type=Path, metavar="FOLDER", help="Build the Studio as a static site instead. Needs Node.js."
)
@click.option("--force", is_flag=True, help="With --site, also replace files that mafiacfg did not write.")
def command(file: str | None, port: int, no_browser: bool, site: Path | None, force: bool) -> None:
    """Design, play, test and print a variant in the browser.

    FILE is a variant's file, a built-in id to start from, or a folder. The Studio reads and saves in
    that file's folder alone, else in the current one. It runs until Ctrl-C.
    """
    if site is None and force:
        raise click.UsageError("--force is for --site.")
    if site is None:
        serve(file, "roles", {}, port, no_browser)
    elif file or port:
        raise click.UsageError("--site builds the Studio itself, and takes no FILE or --port.")
    else:
        from mafiacfg.studio.site.build import build_site

        with shown_progress() as progress:
            sizes = build_site(site, progress, force=force)
        megabytes = sum(sizes.values()) / 1e6
        say(f"Wrote {site}: {len(sizes)} files, {megabytes:.0f} MB. Any web server can host it.")


def serve(target: str | None, screen: str, params: dict[str, object], port: int, no_browser: bool) -> None:
    import threading
    import webbrowser

    from mafiacfg.studio.server import Server, starting_point
    from mafiacfg.studio.templating import address

    folder, design = starting_point(target)
    server = Server(folder, port)
    url = server.url + (address(screen, **design, **params) if design else "")
    click.echo(url)
    say(f"The Studio is running, and saves in {folder}. Ctrl-C stops it.", err=True)
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run()
