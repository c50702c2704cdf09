source: scripted
conversations:
- model: balanced
  system: c55663fe7d
  tools:
    read: b460396a1f
    ls: 05610fbe22
    grep: 7983fd28c7
    find: facd55a181
    webfetch: fb3558f737
    websearch: 14b61a3b5b
    whoami: 3833569f6e
  steps:
  - sent:
    - kind: message
      digest: 942009d678
      text: Who am I?
    reply:
    - type: tool_use
      name: whoami
      input: {}
    usage:
      calls: 1
      cache_write_tokens: 502
      output_tokens: 48
      cost: 0.001735
  - sent:
    - kind: whoami
      digest: dd58db359a
      text: Ann-At-The-Desk
    reply:
    - type: text
      text: Ann.
    usage:
      calls: 1
      cache_read_tokens: 502
      cache_write_tokens: 71
      output_tokens: 34
      cost: 0.0005677
