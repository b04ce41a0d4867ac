from tests.support.lobby import friends_game, http_refusal, mark, received, refusal


async def test_chat_is_private_to_the_players_and_kept_as_text(each_site, clients):
    ayaan, bile, watcher = [await clients.guest(each_site.url) for _ in range(3)]
    anonymous = clients.anonymous(each_site.url)
    game = await friends_game(ayaan, bile)
    speaking, hearing, watching, unknown = [
        await player.socket() for player in (ayaan, bile, watcher, anonymous)
    ]
    await watching.watch(game)
    await speaking.send("say", game=game, text=" <b>nabad</b>\a\u202e\n'; -- ")
    await speaking.send("say", game=game, phrase="good_luck")
    lines = [(await hearing.expect("said", game=game))["line"] for _ in range(2)]
    assert [(line["text"], line["phrase"]) for line in lines] == [
        ("<b>nabad</b> '; --", None),
        ("Good luck", "good_luck"),
    ]
    path = f"/api/games/{game}/chat"
    assert await bile.get(path) == {"lines": lines}
    assert await http_refusal(watcher, "GET", path) == "not_a_player"
    assert await http_refusal(anonymous, "GET", path) == "unauthorized"
    assert (await refusal(watching, "say", game=game, text="hi"))["code"] == "not_a_player"
    assert (await refusal(unknown, "say", game=game, text="hi"))["code"] == "unauthorized"
    assert not received(watching, "said")


async def test_the_muted_blocked_and_banned_cannot_chat(site, clients):
    ayaan, bile = await clients.guest(site.url), await clients.guest(site.url)
    game, socket = await friends_game(ayaan, bile), await ayaan.socket()

    async def code(text="hi"):
        return (await refusal(socket, "say", game=game, text=text))["code"]

    assert [await code(" "), await code("x" * 281)] == ["bad_request"] * 2
    await bile.call("PUT", f"/api/me/blocks/{ayaan.id}")
    assert await code() == "blocked"
    await mark(site, ayaan, muted_until=site.heartbeat.now() + 60_000)
    assert await code() == "muted"
    await mark(site, ayaan, banned_at=1)
    assert await code() == "banned"
    assert await bile.get(f"/api/games/{game}/chat") == {"lines": []}


async def test_a_player_who_has_filled_a_chat_does_not_silence_the_other(
    sqlite_url, start_site, clients, limits
):
    limits.chat.max_lines_in_a_game = 1
    site = await start_site(sqlite_url, no_rate_limits=False)
    ayaan, bile = [await clients.guest(site.url) for _ in range(2)]
    game = await friends_game(ayaan, bile)
    talkative, other = await ayaan.socket(), await bile.socket()
    await talkative.send("say", game=game, text="one")
    refused = await refusal(talkative, "say", game=game, text="two")
    assert refused["message"] == "The limit is 1 chat lines in a game."
    await other.send("say", game=game, text="three")
    assert [(await other.expect("said"))["line"]["text"] for _ in range(2)] == ["one", "three"]
