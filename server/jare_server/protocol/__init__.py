"""Everything that crosses the wire, as types. The client's types are generated from these."""

from . import lobby, play

GameRequest = (
    play.PlayMove
    | play.Resign
    | play.Abort
    | play.MakeOffer
    | play.AcceptOffer
    | play.DeclineOffer
    | play.Claim
)
LobbyRequest = (
    lobby.Seek | lobby.CancelSeek | lobby.AcceptSeek | lobby.WatchLobby | lobby.UnwatchLobby
)
ClientMessage = play.Ping | play.Watch | play.Unwatch | GameRequest | LobbyRequest | lobby.Say

ServerMessage = (
    play.Pong
    | play.Error
    | play.GameState
    | play.Joined
    | play.Moved
    | play.Offered
    | play.Declined
    | play.TookBack
    | play.TimeReturned
    | play.Ended
    | play.Rated
    | play.Absent
    | play.Present
    | play.Paused
    | lobby.Seeking
    | lobby.Paired
    | lobby.LobbyState
    | lobby.LobbyChanged
    | lobby.Challenged
    | lobby.Said
)
