"""The conversation's part on accounts, tokens and conduct."""

from .club import Club
from .recorder import PASSWORD, Recorder, between_friends, play


async def sign_up(recorder: Recorder) -> Club:
    nobody = recorder.visitor()
    await nobody.ask("GET /api/me")
    await nobody.refused("unauthorized", "GET /api/me/tokens")
    once_a_guest = await recorder.guest()
    session = await once_a_guest.ask("POST /api/accounts", {"name": "Ayaan", "password": PASSWORD})
    club = Club(
        recorder,
        ayaan=await recorder.visitor(session).connect(),
        bile=await (await recorder.account("Bile")).connect(),
        regular=await (await recorder.account("Warsame")).connect(),
        bot=await (await recorder.account("Pebble", bot=True)).connect(),
        guest=await (await recorder.guest()).connect(),
        waiter=await (await recorder.guest()).connect(),
        ayaans_recovery_code=session["recovery_code"],
    )
    for code, name, password in (
        ("name_taken", "AYAAN", PASSWORD),
        ("bad_name", "x", PASSWORD),
        ("bad_name", "a<b>", PASSWORD),
        ("bad_name", "Computer", PASSWORD),
        ("weak_password", "Deeqa", "short"),
        ("weak_password", "Deeqa-Warsame", "Deeqa-Warsame"),
    ):
        await nobody.refused(code, "POST /api/accounts", {"name": name, "password": password})
    await nobody.refused("bad_request", "POST /api/accounts", {"name": 7})
    await club.ayaan.ask("GET /api/me")
    await nobody.ask("GET /api/bots", until="Pebble")
    return club


async def credentials(club: Club) -> None:
    recorder, nobody = club.recorder, club.nobody
    old = {"name": "Cawo", "password": PASSWORD}
    new = {"name": "Cawo", "password": "another long password"}
    first = await nobody.ask("POST /api/accounts", old)
    cawo = recorder.visitor(first)
    await nobody.refused("wrong_password", "POST /api/sessions", new)
    phone = recorder.visitor(await nobody.ask("POST /api/sessions", old))
    await phone.ask("DELETE /api/sessions/current")
    await phone.refused("unauthorized", "GET /api/me/tokens")

    issued = await cawo.ask("POST /api/me/tokens", {"label": "A script"})
    script = await recorder.visitor({**first, "token": issued["token"]}).connect()
    await script.refused("forbidden", "POST /api/me/tokens", {"label": "Another"})
    await cawo.ask("GET /api/me/tokens")
    await cawo.ask(f"DELETE /api/me/tokens/{issued['id']}")
    await script.on_socket("closed")

    await cawo.ask("POST /api/me/password", {"password": PASSWORD, "new_password": new["password"]})
    await nobody.ask("POST /api/sessions", new)
    await nobody.refused("wrong_password", "POST /api/recovery", {**old, "recovery_code": "wrong"})
    recovery = {**old, "recovery_code": first["recovery_code"]}
    cawo = await recorder.visitor(await nobody.ask("POST /api/recovery", recovery)).connect()
    elsewhere = {"Cookie": f"jare_token={cawo.token}", "Origin": "https://elsewhere.example"}
    await nobody.refused("bad_origin", "POST /api/me/tokens", {"label": "x"}, headers=elsewhere)

    game = club.games["with a deleted player"] = await between_friends("morris6", cawo, club.bile)
    await play(game, cawo, club.bile, "a1 a3")
    await cawo.ask("GET /api/me/export")
    await cawo.refused("rate_limited", "GET /api/me/export", until="rate_limited")
    await cawo.ask("POST /api/me/delete", {"password": PASSWORD})
    await club.bile.hear("ended", game=game)
    await nobody.refused("not_found", "GET /api/players/Cawo")
    club.others["deleted"] = cawo


async def conduct(club: Club) -> None:
    recorder, ayaan = club.recorder, club.ayaan
    rude = club.others["muted"] = await (await recorder.account("Qaylo")).connect()
    cheat = club.others["banned"] = await (await recorder.account("Khayaano")).connect()
    game = club.games["reported"] = await between_friends("shax", ayaan, rude)
    await play(game, ayaan, rude, "d6 f4")
    await rude.send("say", game=game, text="You're too slow")
    await ayaan.hear("said", game=game)
    report = {"player": rude.id, "reason": "abuse", "game": game, "text": "Rude from the start"}
    await ayaan.ask("POST /api/reports", report)
    await club.bile.ask("POST /api/reports", {"player": cheat.id, "reason": "cheating"})
    await recorder.admin("mute", rude.name, "--days", "30")
    await rude.told_off("muted", "say", game=game, text="Hurry up")
    await rude.send("resign", game=game)
    await rude.hear("ended", game=game)

    for player in (rude, cheat):
        await ayaan.ask(f"PUT /api/me/blocks/{player.id}")
    await ayaan.ask(f"DELETE /api/me/blocks/{cheat.id}")
    await ayaan.ask("GET /api/me/blocks")
    await rude.refused("blocked", "POST /api/challenges", {"to": ayaan.name, "variant": "shax"})
    await recorder.admin("ban", cheat.name)
    await cheat.on_socket("closed")
    await cheat.refused("banned", "GET /api/me/tokens")
