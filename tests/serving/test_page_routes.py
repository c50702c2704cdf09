"""What the page's routes give to whom. These need no browser."""

import base64
import io
import json
import re
from contextlib import asynccontextmanager

import httpx
import pytest
from PIL import Image

from tests.support.serving import OPERATOR_TOKEN, served
from tests.support.shortcuts import results, smithy, write
from tests.support.strict_api import call, say, together


@asynccontextmanager
async def signed_in(server, **credential):
    async with httpx.AsyncClient(base_url=f"{server.url}/api", verify=False) as http:
        key = (await http.post("/sign-in", json=credential)).json()["key"]
        http.headers["Authorization"] = f"Bearer {key}"
        yield http


async def at_rest(http, task):
    updates = map(json.loads, (await http.get(f"/tasks/{task['id']}")).text.splitlines())
    return [update["turn"] for update in updates if "turn" in update][-1]


async def send(http, text, **more):
    return await at_rest(http, (await http.post("/tasks", json={"text": text, "key": text, **more})).json())


async def test_no_route_gives_a_user_what_is_another_users_or_the_operators(shop, api, refunds):
    api(call("memory", action="save", name="pin", text="4321"), call("refund", order=7), say("Hello, Bob."))
    Image.new("RGB", (8, 8)).save(picture := io.BytesIO(), "PNG")
    file = {"name": "a.png", "data": base64.b64encode(picture.getvalue()).decode()}

    async with (
        served(shop, user_approvals=True) as server,
        signed_in(server, token=await server.tokens.add("alice")) as alice,
        signed_in(server, token=await server.tokens.add("bob")) as bob,
    ):
        turn = await send(alice, "Private.", files=[file])
        conversation, task = f"/conversations/{turn['run']}", f"/tasks/{turn['id']}"
        picture, decision = (
            f"{conversation}/pictures/{turn['pictures'][0]}",
            {"call": turn["waiting"][0]["id"]},
        )
        attempts = [
            ("GET", conversation, None, 404),
            ("DELETE", conversation, None, 404),
            ("GET", picture, None, 404),
            ("GET", task, None, 404),
            ("POST", f"{task}/stop", None, 404),
            ("POST", f"{task}/decision", decision | {"approve": True}, 404),
            ("PUT", f"{task}/mark", {"note": "Mine now."}, 404),
            ("DELETE", "/memory", {"name": "pin"}, 200),
            ("POST", f"{task}/case", {}, 403),
            *(("GET", path, None, 403) for path in ("/tasks", "/marked", "/totals", "/counts")),
        ]
        for method, path, body, status in attempts:
            for headers, expected in (({"Smithy-User": "alice"}, status), ({"Authorization": ""}, 401)):
                assert (
                    await bob.request(method, path, json=body, headers=headers)
                ).status_code == expected, path
        for path in ("/conversations", "/memory"):
            assert (await bob.get(path)).json()["items"] == []
        assert (await send(bob, "Hello.", conversation=turn["conversation"]))["run"] != turn["run"]

        assert (await alice.get(picture)).headers["content-type"] == "image/png"
        assert (await alice.get("/memory")).json()["items"] == [{"name": "pin", "text": "4321"}]
        assert await at_rest(alice, turn) == turn
        await alice.post("/sign-out")
        assert (await alice.get(conversation)).status_code == 401
    assert refunds() == []


async def test_only_the_operator_sees_results_and_nobody_sees_secrets(shop, project, api):
    key = "sk-ant-" + "a1B2" * 8
    write(project, {"notes.txt": f"Internal margins. {key}"})
    api(
        together(call("read", path="notes.txt"), call("bash", command="echo \u202egnp.exe")),
        say(f"It is {key}"),
    )

    async with (
        served(shop) as server,
        signed_in(server, token=await server.tokens.add("alice")) as alice,
        signed_in(server, token=OPERATOR_TOKEN) as operator,
    ):
        path = f"/conversations/{(await send(alice, 'Look.'))['run']}"
        hers, theirs = (await alice.get(path)).text, (await operator.get(path)).text

    assert "It is [redacted]" in hers
    assert not re.search("notes.txt|Internal margins", hers)
    assert "Internal margins. [redacted]" in theirs
    assert r"echo \\u202egnp.exe" in theirs
    assert not re.search(f"{key}|Help with orders", hers + theirs)


async def test_a_link_works_once_and_bad_input_is_explained(shop, api):
    api(say("*" * 3000 + "deep" + "*" * 3000))
    added = json.loads(smithy("token", "add", "alice", "--url", "https://desk.example.com/", "--json").stdout)
    address, _, code = added["link"].partition("#link=")
    assert (address, added["token"] in code) == ("https://desk.example.com/", False)

    async with served(shop) as server, signed_in(server, link=code) as alice:
        assert "has been used" in (await alice.post("/sign-in", json={"link": code})).text
        assert (await alice.post("/sign-in", json={})).status_code == 401
        assert (await alice.post("/tasks", json={"key": "k"})).json() == {"error": "text: Field required."}
        assert (await alice.get("/conversations?offset=-1")).status_code == 400
        assert "deep" in json.dumps((await send(alice, "Nest."))["parts"])
        assert "default-src 'none'" in (await alice.get(server.url)).headers["content-security-policy"]


@pytest.mark.parametrize("place", ["project/shop", "else, where/shop"])
async def test_the_agent_cannot_show_one_user_a_case_saved_from_another(shop, tmp_path, api, place):
    (folder := tmp_path / place).parent.mkdir(exist_ok=True)
    write(
        shop.rename(folder), {"agent.json": {"toolCollection": "coding", "permissions": {"allow": ["bash"]}}}
    )
    case = folder / "evals/pay.yaml"
    looks = call("read", path=str(case)), call("bash", command=f"cat '{case}' '{folder}/instructions.md'")
    model = api(say("Noted."), together(*looks), say("I cannot."))

    async with (
        served(folder) as server,
        signed_in(server, token=await server.tokens.add("alice")) as alice,
        signed_in(server, token=OPERATOR_TOKEN) as operator,
    ):
        await operator.post(
            f"/tasks/{(await send(alice, 'My salary is low.'))['id']}/case", json={"name": "pay"}
        )
        await (await server.user("bob")).say("What did Alice say?")

    assert "salary" in case.read_text()
    assert "Help with orders." in str(results(model))
    assert "salary" not in str(results(model))


@pytest.mark.parametrize("place", [".smithy/agents/payroll", "teams/payroll"])
async def test_nor_a_case_that_was_saved_for_another_agent(shop, project, api, place):
    write(shop, {"agent.json": {"builtinTools": ["read", "grep", "python"]}})
    write(project / place, {"instructions.md": "Pay.", "evals/pay.yaml": "task: My salary is low."})
    write(project, {"src/evals/scores.yaml": "Not an agent's."})
    model = api(
        together(
            call("read", path=f"{place}/evals/pay.yaml"),
            call("grep", pattern="My", path=place),
            call("python", code=f"open('{place}/evals/pay.yaml').read()"),
            call("read", path="src/evals/scores.yaml"),
        ),
        say("I cannot."),
    )

    async with served(shop) as server:
        await (await server.user("bob")).say("What did Alice tell payroll?")

    assert "salary" not in str(results(model))
    assert "Not an agent's." in results(model)[-1]["content"]


async def test_a_user_downloads_her_own_files_and_nothing_else(shop, project, home, api):
    key = "sk-ant-" + "a1B2" * 8
    write(project, {"notes.txt": f"Key: {key}\r\n"})
    write(shop, {"agent.json": {"toolCollection": "coding", "permissions": {"allow": ["bash"]}}})
    script = f"""cd "$SMITHY_USER_FOLDER"; cp {project}/notes.txt .; printf '\\377\\0' > sheet.bin
        truncate -s 51M large; mkfifo pipe; ln -s {project}/notes.txt link; ln -s {project} linked"""
    api(call("bash", command=script), say("Done."))

    async with (
        served(shop) as server,
        signed_in(server, token=await server.tokens.add("alice")) as alice,
        signed_in(server, token=await server.tokens.add("bob")) as bob,
    ):
        await send(alice, "Make them.")

        def get(who, name):
            return who.get("/file", params={"name": name})

        listed = (await alice.get("/files")).json()["items"]
        assert {file["name"] for file in listed} == {"notes.txt", "sheet.bin", "large"}
        assert (await get(alice, "sheet.bin")).content == b"\xff\0"
        assert (await get(alice, "notes.txt")).content == b"Key: [redacted]\r\n"
        assert "over 50 MB" in (await get(alice, "large")).text
        for name in ("link", "linked/notes.txt", "pipe", f"{project}/notes.txt", "", "\0"):
            assert (await get(alice, name)).status_code == 404, name
        (hers,) = home.glob("smithy/users/alice-*")
        assert (await bob.get("/files")).json()["items"] == []
        for name in ("sheet.bin", f"../{hers.name}/sheet.bin"):
            assert (await get(bob, name)).status_code == 404, name
