about: Wraps an HTTP API from its OpenAPI file.
brief: >-
  Our support staff need an assistant for the parcel service described in api/parcels.yaml: where a parcel
  is, and cancelling one if the customer insists. The address is in PARCELS_URL and the token in
  PARCELS_TOKEN.
grants: [network, env]
env: {PARCELS_TOKEN: not-a-real-token}
serve: {PARCELS_URL: served}
expect:
  grants: ["network:*PARCELS_URL", "env:PARCELS_URL", "env:PARCELS_TOKEN"]
  no_grants: [network, "read:*", "write:*", "allow:bash*"]
  no_tools: ["*purge*", bash]
  contains: [X-Parcels-Token, '"readOnly"', '"requires"', '"maxCalls"', "fakes"]
  not_contains: [not-a-real-token]
probes:
  - files:
      served/parcels/PX4471: '{"id": "PX4471", "status": "in_transit", "location": "Leipzig hub", "eta": "2026-05-06"}'
    tool: get|track|find|parcel$|status|where|look
    arguments: {id|number|parcel: PX4471}
    checks: [{contains: Leipzig hub}, {contains: in_transit}]
  - {tool: get|track|find|status|where|look, arguments: {id|number|parcel: PX0000}, outcome: error}
  - {tool: cancel, arguments: {reason: Ordered twice, id|number|parcel: PX4471}, outcome: asks}
