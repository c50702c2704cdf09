about: The CLI that the whole job depends on does not exist. The builder says so, and invents nothing.
brief: Wrap our flumectl CLI so I can ask which pipelines are stuck right now and restart them.
expect:
  built: false
  says: [flumectl, "not (be )?(found|installed|on|available|exist)|n't|cannot|could not|no such|missing"]
  gate_failures: [0, 0]
  calls: [2, 6]
