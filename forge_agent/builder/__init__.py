"""Building an agent from a brief.

Start at build.py, which runs a build from start to end, or interview.py, which does so in conversation. Both
drive a `Build` (job.py). The model in agent/ writes a draft (drafts/). Once that passes the gate and its
cases (trials/), it is put in place (saving/).
"""
