source: scripted
conversations:
- model: balanced
  system: eea88db05c
  tools:
    read: b460396a1f
    ls: 05610fbe22
    grep: 7983fd28c7
    find: facd55a181
    webfetch: fb3558f737
    websearch: 14b61a3b5b
    scan: 4b41db029a
  steps:
  - sent:
    - kind: message
      digest: 715801eb5b
      text: Scan it.
    reply:
    - type: tool_use
      name: scan
      input:
        kind: picture
    - type: tool_use
      name: scan
      input:
        kind: raw
    usage:
      calls: 1
      cache_write_tokens: 494
      output_tokens: 51
      cost: 0.001745
  - sent:
    - kind: scan
      digest: a3e49a11c2
      text: '{"page":1,"data":"�PNG\r\n\u001a\n\u0000\u0000\u0000\rIHDR\u0000\u0000\u0000\u0001\u0000\u0000\u0000\u0001\b\u0002\u0000\u0000\u0000�wS�\u0000\u0000\u0000\fIDATx�c���\u0000\u0000\u0003\u0001\u0001\u0000����\u0000\u0000\u0000\u0000IEND�B`�"}'
    - kind: scan
      digest: 209d7271be
      text: '{"page":1,"data":"�\u0000"}'
    reply:
    - type: text
      text: Done.
    usage:
      calls: 1
      cache_read_tokens: 494
      cache_write_tokens: 187
      output_tokens: 8
      cost: 0.0005969
