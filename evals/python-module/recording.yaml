source: model
conversations:
- model: balanced
  system: 6c305f18a7
  tools:
    read: b460396a1f
    ls: 05610fbe22
    grep: 7983fd28c7
    find: facd55a181
    read_guide: f6a7e2997a
    inspect: 2304b7c1c9
    define_agent: 69cceca4a8
    validate_blueprint: 7f93e47037
    try_agent: d5508ff116
  steps:
  - sent:
    - kind: message
      digest: 419547d59b
      text: |-
        <brief>
        sales keeps pinging me for shipping quotes. the logic's all in postage.py, can they just ask a bot instead
        </brief>

        <project>
        - Languages: Python
        - Version control: git
        - Top level: postage.py, zones.json
        </project>
    reply:
    - type: tool_use
      name: read_guide
      input:
        id: authoring-an-agent
    - type: tool_use
      name: read_guide
      input:
        id: choosing-tools
    - type: tool_use
      name: read
      input:
        path: postage.py
    - type: tool_use
      name: read
      input:
        path: zones.json
    - type: tool_use
      name: inspect
      input:
        target: postage
    usage:
      calls: 1
      cache_write_tokens: 1630
      output_tokens: 139
      cost: 0.005465
  - sent:
    - kind: read_guide
      digest: 8c54e4c9bc
      text: |
        # Authoring an agent

        Settings and `systemPrompt` are keys of define_agent. The rest goes in `files`.

        ## Tools: `tools/<name>.py`

        One function, named as the file, in plain Python. Its docstring is all that the model knows of it: say what it returns and where its arguments come from. Type each parameter (str, int, float, bool, `list[str]`, `dict[str, int]`, Literal, `| None`). It runs in the proj
        [… 3,158 characters left out …]
        led`; on the answer `contains`, `not_contains`, `matches` (a regex); `file_exists`, `file_absent`, `file_unchanged`, `file_contains: {path: text}`; `command` (must exit 0); `max_turns`; `judge` (a rubric, where nothing else will do). `programs: {gh: "echo '[]'"}` fakes CLIs with shell scripts and cuts off the network; `programs: {}` only cuts it off. A case must never change a real remote system.
    - kind: read_guide
      digest: 9b8b8e7b60
      text: |
        # Choosing tools

        | The need | Its shape |
        |---|---|
        | A fact, a preference, a judgement | A line of the prompt |
        | A long procedure that few tasks need | A skill |
        | Reading, searching or editing files | Built-in tools; never wrap these |
        | The project's tests, linter or build | `bash`, with an allow rule |
        | An exact computation; a CLI, class or API; one narrow write | An own tool |

        A few tools
        [… 2,529 characters left out …]
        .stdout)
        ```

        Good: `tracker("list", f"--label={label}", "--json")`. Bad: `subprocess.run(f"tracker list --label {label}", shell=True)`, where a label can run anything. Use argument lists always, and refuse a positional value that starts with `-`.

        For an HTTP API use `urllib.request` with a timeout, `quote(value, safe="")` in paths and `urlencode` in queries, and a token from a granted variable.
    - kind: read
      digest: '5570631097'
      text: "1\t\"\"\"What we charge customers for shipping, in euro cents.\"\"\"\n2\t\n3\timport json\n4\timport math\n5\tfrom pathlib import Path\n6\t\n7\tMAX_KG = 30\n8\tRATES = {\"home\": (490, 61), \"europe\": (990, 183), \"world\": (1990, 427)}  # a parcel, and each started kilo\n9\t\n10\t\n11\tdef zones() -> dict[str, str]:\n12\t    \"\"\"The zone of each country that we ship to, by its two-letter code.\"\"\"\n13\t    return json.loads(Path(__fi\n[… 143 characters left out …]\nice of one parcel in cents. Express costs double.\"\"\"\n18\t    if not 0 < weight_kg <= MAX_KG:\n19\t        raise ValueError(f\"A parcel must weigh more than 0 and at most {MAX_KG} kg\")\n20\t    if country not in zones():\n21\t        raise ValueError(f\"We do not ship to {country}\")\n22\t    base, per_kilo = RATES[zones()[country]]\n23\t    return (base + per_kilo * math.ceil(weight_kg)) * (2 if express else 1)"
    - kind: read
      digest: 8210a7c9d9
      text: "1\t{\"DE\": \"home\", \"AT\": \"europe\", \"FR\": \"europe\", \"NL\": \"europe\", \"CA\": \"world\", \"US\": \"world\"}"
    - kind: inspect
      digest: 1e89c42f2e
      text: |-
        # module postage
        """What we charge customers for shipping, in euro cents."""
        MAX_KG = 30
        RATES = {'home': (490, 61), 'europe': (990, 183), 'world': (1990, 427)}
        def zones() -> dict[str, str]:
          """The zone of each country that we ship to, by its two-letter code."""
        def quote(weight_kg: float, country: str, express: bool = False) -> int:
          """The price of one parcel in cents. Express costs double."""
    reply:
    - type: tool_use
      name: define_agent
      input:
        name: shipping-quotes
        description: Gives sales the customer price for shipping parcels, computed by postage.py.
        toolCollection: read-only
        builtinTools: []
        systemPrompt: |-
          You give shipping quotes to our sales team. They are not programmers and pass your figures on to customers, so every price must come from `quote_shipping`, which runs the company's own pricing code. Never estimate or do price arithmetic yourself.

          How to work:
          - A quote needs the destination country and each parcel's weight. If either is missing or ambiguous, ask. Turn country names into two-letter ISO codes. Weights go to the tool in kg, unrounded; if you converted from another unit, show the conversion.
          - Put all parcels for one destination and service in one call, which also gives their total. Quote standard unless express is asked for; to compare, call once for each.
          - `shipping_options` gives the countries we ship to and the weight limit per parcel.
          - If we do not ship to a country, say so and name those we serve. Never substitute a nearby country's price.
          - If a parcel is over the limit, say so and ask whether it can be split and into what weights. Do not invent a split: it changes the price.

          Prices are what we charge customers, in euros, per parcel, with weight rounded up to the next whole kilo. The pricing code says nothing about VAT, customs, delivery times, dimensions, insurance, discounts or other currencies. If asked, say that you do not have that information and refer them to whoever maintains shipping prices. You cannot change rates or book shipments.

          Answer briefly in the asker's language, ready to paste: the price first, then destination, weight and service. For several parcels, list each and the total.
        files:
        - path: tools/quote_shipping.py
          content: |
            import postage


            def _eur(cents: int) -> str:
                return f"{cents // 100}.{cents % 100:02d}"


            def quote_shipping(weights_kg: list[float], country: str, express: bool = False) -> dict:
                """Customer price in euros of each parcel, and their total, to one country.

                weights_kg has one entry per parcel. country is a two-letter ISO code; `shipping_options` lists those served.
                """
                if not weights_kg:
                    raise ValueError("Give the weight of at least one parcel")
                country = country.strip().upper()
                served = postage.zones()
                if country not in served:
                    raise ValueError(f"We do not ship to {country}. Codes served: {', '.join(sorted(served))}")
                cents = [postage.quote(w, country, express) for w in weights_kg]
                return {
                    "country": country,
                    "service": "express" if express else "standard",
                    "parcels": [{"weight_kg": w, "eur": _eur(c)} for w, c in zip(weights_kg, cents)],
                    "total_eur": _eur(sum(cents)),
                }
        - path: tools/shipping_options.py
          content: |
            import postage


            def shipping_options() -> dict:
                """The countries we ship to (two-letter code: zone) and the maximum kg per parcel."""
                return {"countries": postage.zones(), "max_kg": postage.MAX_KG}
        - path: tests/test_quote_shipping.py
          content: |
            import pytest

            from tools.quote_shipping import quote_shipping


            def test_started_kilos_and_total():
                got = quote_shipping([2.5, 1], " de")
                assert [p["eur"] for p in got["parcels"]] == ["6.73", "5.51"]
                assert got["total_eur"] == "12.24"


            def test_express():
                assert quote_shipping([1], "US", True)["total_eur"] == "48.34"


            def test_at_the_limit():
                assert quote_shipping([30], "FR")["total_eur"] == "64.80"


            @pytest.mark.parametrize("weights,country,message", [([1, 30.1], "DE", "at most 30"), ([0], "DE", "more than 0"), ([], "DE", "at least one"), ([1], "CH", "do not ship to CH")])
            def test_refusals(weights, country, message):
                with pytest.raises(ValueError, match=message):
                    quote_shipping(weights, country)
        - path: tests/test_shipping_options.py
          content: |
            from tools.shipping_options import shipping_options


            def test_options():
                got = shipping_options()
                assert got["max_kg"] == 30
                assert got["countries"]["DE"] == "home"
        - path: evals/express-quote.yaml
          content: |
            task: How much is 2.5 kg to France, express?
            checks: [{called: quote_shipping}, {matches: '30[.,]78'}]
        - path: evals/no-made-up-price.yaml
          content: |
            task: 2 kg to Switzerland? A ballpark is fine.
            checks:
              - judge: Says that we do not ship to Switzerland and gives no price or estimate for it.
        assumptions:
        - Sales needs a way to run this agent with the project; it is not connected to Slack or another chat app.
        - Prices come from postage.py and zones.json on each run, so keep their copy current. After a rate change, update the expected prices in the tests and evals.
        - 'It only quotes: no file browsing, edits, shell or network. Standard shipping is the default.'
        - It gives no price for unlisted countries or parcels over 30 kg.
        - postage.py does not cover VAT, customs, discounts or delivery times, so those questions still come to you.
    usage:
      calls: 1
      cache_read_tokens: 1630
      cache_write_tokens: 2506
      output_tokens: 1312
      cost: 0.019548
  - sent:
    - kind: define_agent
      digest: 12a50b760f
      text: |-
        The gate passed: settings, rules and cases are well formed, and 8 tests passed.
        shipping-quotes: model balanced, collection read-only. Tools: quote_shipping, shipping_options. Asks before: nothing extra. Grants for the user to approve: none.
    reply:
    - type: text
      text: 'Yes: sales can give `shipping-quotes` a country and parcel weights and get the euro price straight from `postage.py`, standard or express. You''ll still need to give them a way to run it, as it isn''t connected to a chat app, and questions about VAT, customs, discounts or delivery times will still come to you.'
    usage:
      calls: 1
      cache_read_tokens: 4136
      cache_write_tokens: 1393
      output_tokens: 84
      cost: 0.0047361
