"""Which handler answers each request about clubs."""

from typing import get_args

from demon_protocol import clubs as pc
from demon_protocol import party as pt
from demon_protocol.moderating import Supervise
from demon_protocol.requests import Join
from demon_server.features.clubs.clubs import Clubs
from demon_server.features.clubs.handlers import clubs as club
from demon_server.features.clubs.handlers import keeping_order, places, seasons, tables
from demon_server.live.profile_changes import ProfileChanges
from demon_server.session.router import Handler, Route, route


def club_routes(clubs: Clubs, changes: ProfileChanges, join_table: Handler[Join]) -> list[Route]:
    """`join_table` answers a `join` that is for no club."""
    return [
        route(pc.StartClub, club.start, clubs),
        route(pc.ListClubs, club.list_clubs, clubs),
        route(pc.FollowClub, club.follow, clubs),
        route(pc.UnfollowClub, club.unfollow, clubs),
        route(pc.JoinClub, club.join, clubs),
        route(pc.LeaveClub, club.leave, clubs),
        route(pc.StepIn, club.step_in, clubs),
        route(pc.ConfigureClub, club.configure, clubs),
        route(pc.ReplaceLink, club.replace_link, clubs),
        route(pc.SetMember, club.set_member, clubs, changes),
        route(pc.OfferPlace, places.offer, clubs),
        route(pc.CheckPlace, places.check, clubs),
        route(pc.ClaimPlace, places.claim, clubs, changes),
        route(pc.GetSeason, seasons.get_season, clubs),
        route(pc.GetEvening, seasons.get_evening, clubs),
        route(pc.GetHeadToHead, seasons.get_head_to_head, clubs),
        route(pc.ExportSeason, seasons.export_season, clubs),
        route(pc.CloseSeason, seasons.close_season, clubs),
        route(Join, tables.join, clubs, join_table),
        route(pt.GetCall, tables.get_call, clubs),
        route(Supervise, keeping_order.supervise, clubs),
        route(pt.RemoveGuest, tables.set_guest, clubs),
        route(pt.ReadmitGuest, tables.set_guest, clubs),
        *(route(kind, tables.run_tournament, clubs) for kind in get_args(pt.TournamentOrder)),
    ]
