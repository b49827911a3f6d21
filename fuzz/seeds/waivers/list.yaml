version: 1
waivers:
- {workload: shop/web, finding: goes-dark, reason: It is a test., until: 2027-03-31}
