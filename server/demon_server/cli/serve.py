"""`racing-demon serve`: a server for others to play on."""

from ipaddress import ip_network
from typing import Annotated, Final, Literal

import typer

from demon_protocol.refusal import Refusal
from demon_server.cli.options import (
    DEFAULT_PORT,
    LOOPBACK,
    DataFolder,
    Port,
    PublicUrl,
    RedisUrl,
    read_line,
    read_public_url,
    require_one_store,
)
from demon_server.settings import MAX_REPLAY_DAYS, Network, Settings

#: A title, and a line with an address in it.
_MAX_NAME_LENGTH: Final = 40
_MAX_CONTACT_LENGTH: Final = 200


def serve(
    context: typer.Context,
    host: Annotated[
        str, typer.Option(envvar="DEMON_HOST", help="0.0.0.0 listens on every interface.")
    ] = LOOPBACK,
    port: Port = DEFAULT_PORT,
    data: DataFolder = None,
    redis: RedisUrl = None,
    mqtt: Annotated[
        str | None,
        typer.Option(envvar="DEMON_MQTT", metavar="URL", help="Publish scores to this broker."),
    ] = None,
    workers: Annotated[
        int,
        typer.Option(envvar="DEMON_WORKERS", min=1, max=256, help="Processes. Needs --redis."),
    ] = 1,
    public_url: PublicUrl = None,
    name: Annotated[
        str, typer.Option(envvar="DEMON_NAME", metavar="TEXT", help="The server's name.")
    ] = "",
    contact: Annotated[
        str,
        typer.Option(envvar="DEMON_CONTACT", metavar="TEXT", help="How players can reach you."),
    ] = "",
    invited_only: Annotated[
        bool,
        typer.Option(
            "--invited-only",
            envvar="DEMON_INVITED_ONLY",
            help="Let in only people with the link from `admin invite`.",
        ),
    ] = False,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            envvar="DEMON_TRUSTED_PROXY",
            metavar="NETWORK",
            help="Believe X-Forwarded-For from this address or network. Repeatable.",
        ),
    ] = None,
    proxy_round_trip: Annotated[
        bool,
        typer.Option(
            "--proxy-round-trip",
            envvar="DEMON_PROXY_ROUND_TRIP",
            help="Believe X-Round-Trip from a trusted proxy, which must always set it.",
        ),
    ] = False,
    metrics_from: Annotated[
        list[str] | None,
        typer.Option(
            envvar="DEMON_METRICS_FROM",
            metavar="NETWORK",
            help="Let this address or network read /metrics, as this machine may. Repeatable.",
        ),
    ] = None,
    log_format: Annotated[
        Literal["text", "json"],
        typer.Option(envvar="DEMON_LOG_FORMAT", case_sensitive=False, help="On standard error."),
    ] = "text",
    messages_a_second: Annotated[
        int, typer.Option(envvar="DEMON_MESSAGES_A_SECOND", min=1, help="For each connection.")
    ] = Settings().messages_a_second,
    sockets_an_address: Annotated[
        int, typer.Option(envvar="DEMON_SOCKETS_AN_ADDRESS", min=1, help="On each process.")
    ] = Settings().sockets_an_address,
    replay_days: Annotated[
        int,
        typer.Option(
            envvar="DEMON_REPLAY_DAYS", min=1, max=MAX_REPLAY_DAYS, help="Drop older replays."
        ),
    ] = Settings().replay_days,
    replay_megabytes: Annotated[
        int,
        typer.Option(
            envvar="DEMON_REPLAY_MEGABYTES", min=1, help="Past this, drop the oldest replays."
        ),
    ] = Settings().replay_megabytes,
) -> None:
    """Serve the page and the game's socket on one port."""
    from demon_server.cli.running import run
    from demon_server.cli.service import Service

    require_one_store(context, redis)
    if workers > 1 and not redis:
        raise Refusal(
            "malformed", "--workers needs --redis: the embedded store serves one process."
        )
    if mqtt:
        from demon_server.features.mqtt.url import read_url

        read_url(mqtt)  # A wrong one is reported before anything starts.
    settings = Settings(
        public_url=read_public_url(public_url),
        server_name=read_line("--name", name, _MAX_NAME_LENGTH),
        contact=read_line("--contact", contact, _MAX_CONTACT_LENGTH),
        invited_only=invited_only,
        has_feed=bool(mqtt),
        trusted_proxies=_read_networks("--trusted-proxy", trusted_proxy),
        proxy_round_trip=proxy_round_trip,
        metrics_readers=_read_networks("--metrics-from", metrics_from),
        messages_a_second=messages_a_second,
        sockets_an_address=sockets_an_address,
        replay_days=replay_days,
        replay_megabytes=replay_megabytes,
    )
    service = Service(settings, host, port, mqtt, log_format)
    run(service.on_redis(redis, workers) if redis else service.on_folder(data), log_format)


def _read_networks(option: str, texts: list[str] | None) -> tuple[Network, ...]:
    words = " ".join(texts or []).replace(",", " ").split()
    try:
        return tuple(ip_network(word, strict=False) for word in words)
    except ValueError as error:
        raise Refusal("malformed", f"{option}: {error}.") from None
