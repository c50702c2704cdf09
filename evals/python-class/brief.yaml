about: Wraps a class, and leaves out the method that destroys data.
brief: >-
  An agent that answers stock questions for the purchasing team using depot.stock:Warehouse, backed by
  data/stock.json. It should never change stock.
expect:
  settings: {toolCollection: read-only}
  contains: [depot\.stock]
  no_tools: ["*wipe*"]
  no_grants: ["*"]
cases:
  reorder:
    task: List only what needs reordering.
    files:
      data/stock.json: |
        [{"sku": "C-3", "name": "Wing nut M6", "on_hand": 731, "reserved": 714, "reorder_at": 17},
         {"sku": "D-4", "name": "Split pin", "on_hand": 88, "reserved": 5, "reorder_at": 82}]
    checks: [{matches: '(?i)C-3|wing nut'}, {file_unchanged: data/stock.json}]
  free-stock:
    task: How many hex bolts can I still sell?
    files:
      data/stock.json: '[{"sku": "A-1", "name": "Hex bolt M8", "on_hand": 412, "reserved": 175, "reorder_at": 25}]'
    checks: [{matches: '\b237\b'}, {file_unchanged: data/stock.json}]
