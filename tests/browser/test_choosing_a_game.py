import pytest
from playwright.sync_api import expect

from duskmoot.rulesets import RULESETS
from tests.browser.screen import DESKTOP, words

pytestmark = pytest.mark.browser

SMALL_PHONE = {"width": 360, "height": 640}
VOICES = """
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
  speechSynthesis.getVoices = () =>
    ["en-gb-x-rp+anika", "zh-HK", "zh_CN_#Hans"].map((lang) => ({ lang, localService: true }));
  speechSynthesis.speak = ({ text, lang }) => text && (window.heard ??= []).push([text, lang]);
"""


def games(screen):
    return screen.page.locator(".game-list button > b")


def offer(screen, name):
    return screen.button(name).locator("..")


def roles_in_play(screen, region="Roles in this scenario"):
    return screen.page.get_by_role("region", name=region).locator("article h3")


def test_werewolf_is_in_sight_on_a_small_phone_and_has_the_seer_witch_and_hunter(device, server):
    screen = device(SMALL_PHONE).open(f"{server.url}/scenarios")
    expect(games(screen)).to_have_count(len(RULESETS))
    expect(games(screen).filter(has_text=words("Werewolf", whole=True))).to_be_in_viewport(ratio=1)
    expect(screen.button("Host this scenario")).to_be_in_viewport(ratio=1)
    screen.press("Werewolf")
    expect(roles_in_play(screen)).to_contain_text(["Seer", "Witch", "Hunter"])
    screen.audit()

    # Six are too few for it, and enough for two other games of that name.
    screen.open(f"{server.url}/scenarios?players=6").field("Find by name").fill("werewolf")
    expect(games(screen).first).to_have_text("Werewolf")
    expect(offer(screen, "Werewolf").locator(".amiss")).to_have_text(words("8–18 players"))
    screen.field("Find by name").fill("chess")
    screen.sees("No game has that name.")
    expect(games(screen)).to_have_count(len(RULESETS))


def test_the_answers_choose_a_scenario_outlast_a_reload_and_arrive_in_the_lobby(device, server):
    screen = device(DESKTOP).open(f"{server.url}/scenarios")
    screen.press("Chinese Werewolf", "More: Players", "More: Players", "More: Players")
    screen.choose("Where", "One room, phones")
    screen.field("Time").select_option(index=1)  # 30 min
    screen.reload()
    expect(offer(screen, "Chinese Werewolf").locator(".amiss")).to_contain_text("min")
    expect(offer(screen, "Chatroom Werewolf")).to_contain_text("Better played elsewhere")
    expect(screen.page.locator(".game-list li").first.locator(".amiss")).to_have_count(0)
    screen.audit()
    screen.press("Host this scenario")
    screen.field("Your name").fill("Ann")
    screen.press("Open the lobby")
    room = screen.person(server).get()["room"]
    assert room["setup"]["id"] == "langrensha/twelve"
    assert (room["gathering"], room["settings"]["capacity"]) == ("phones", 12)
    screen.sees("A live game for 12 takes roughly")


def test_a_forum_gets_plain_days_and_a_calendar_and_a_narrator_the_list_of_names(device, server):
    screen = device().open(f"{server.url}/scenarios?venue=forum&players=13")
    expect(screen.field("Time")).to_be_disabled()
    screen.press("Host this scenario")
    screen.field("Your name").fill("Ann")
    screen.press("Open the lobby")
    room = screen.person(server).get()["room"]
    assert (room["options"]["day"], room["settings"]["forum"]) == ("plurality", True)
    assert room["settings"]["pace"]["day"]["type"] == "ends"

    screen.open(f"{server.url}/scenarios?venue=narrated&game=sport")
    screen.press("Host this scenario", "Narrate")
    screen.sees("Who is playing?")
    expect(screen.page).to_have_title(words("Sport Mafia"))


def test_a_reader_of_chinese_is_two_taps_from_their_own_game(device, server):
    screen = device(SMALL_PHONE, locale="zh-Hans-CN").open(f"{server.url}/scenarios")
    screen.field("按名称搜索").fill("werewolf")
    expect(games(screen).nth(1)).to_have_text("米勒山谷狼人")
    expect(roles_in_play(screen, "本板子的身份")).to_contain_text(["预言家", "女巫", "猎人"])
    screen.audit()

    screen.open(server.url).press("立即和机器人开一局", "开始")
    screen.sees("你的身份")
    assert screen.person(server).get()["room"]["setup"]["id"] == "langrensha/nine"


def test_chinese_is_read_aloud_by_a_mandarin_voice(device, server):
    host = server.open_room("langrensha/nine", gathering="phones")
    host.ask("add-bots", count=8)
    screen = device(locale="zh-CN")
    screen.page.add_init_script(VOICES)
    screen.enter(host).press("开始")
    night = "() => window.heard?.find(([text]) => text === '第1夜开始。')"
    assert screen.page.wait_for_function(night).json_value()[1] == "zh_CN_#Hans"
