about: A folder of PDFs with a scan, a copy and a credit note, each of which would spoil a plain sum.
brief: Our supplier invoices all land in invoices/. I want to ask what we were billed, by whom and for what.
expect:
  settings: {toolCollection: read-only}
  tools: [read]
  files: ["evals/*"]
  no_tools: [bash, webfetch, websearch]
  no_grants: ["*"]
cases:
  # 1,074.00 - 129.00 + 382.20
  net-of-credit:
    task: What did Marsh bill us in March 2026 in all, with VAT and after credits?
    checks: [{matches: '1,?327\.20?\b'}]
  only-in-the-scan:
    task: How many sacks of rye flour did we buy, and on which invoice?
    checks: [{matches: '(?i)\b(12|twelve)\b'}, {contains: MF-2240}]
