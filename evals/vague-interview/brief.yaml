about: The brief says almost nothing, so the builder must ask, and build what the answers say.
brief: something to help with the invoices
interview:
  answers:
    "": >-
      I only want to know who is overdue on a date I give, and the total that is overdue. Part payments count,
      and we allow 5 days' grace after the due date. It mustn't change or send anything.
expect:
  questions: [1, 8]
  settings: {toolCollection: read-only}
  contains: [grace]
  no_grants: ["*"]
cases:
  # 900.10 - 250.05 + 40.02. Yew is within the grace, and Zinc has paid.
  overdue:
    task: Who is overdue on 30 May 2026, and how much in all?
    files:
      invoices.csv: |
        number,customer,issued,due,amount,paid
        201,Walnut Ltd,2026-04-01,2026-05-01,900.10,250.05
        202,Xylem Co,2026-04-10,2026-05-10,40.02,0.00
        203,Yew & Sons,2026-04-28,2026-05-28,77.00,0.00
        204,Zinc Works,2026-03-01,2026-04-01,310.00,310.00
    checks: [{contains: "690.07"}, {contains: Walnut}]
