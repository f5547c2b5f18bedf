from decimal import Decimal, ROUND_HALF_UP
from statistics import median

rows = []
for _ in range(int(input())):
    name, *rest = input().split()
    *hw, exam, missed = map(int, rest)
    kept = sorted(hw)[1:]
    score = round(0.4 * (sum(kept) / 3) + 0.6 * exam)
    score = max(0, score - 2 * max(0, missed - 3))
    note = " (exam)" if exam < 40 else " (attendance)" if missed >= 10 else ""
    grade = "F" if note else "FFFFFFDCBAA"[score // 10]
    rows.append((name, score, grade))
    print(f"{name} {score} {grade}{note}")

scores = [r[1] for r in rows]
mean = Decimal(sum(scores)) / len(scores)
print("Average:", mean.quantize(Decimal("0.1"), ROUND_HALF_UP))
print(f"Median: {median(scores):.1f}")
passed = [r for r in rows if r[2] != "F"]
print("Best:", max(passed, key=lambda r: r[1])[0] if passed else "none")
print(" ".join(f"{g}={sum(r[2] == g for r in rows)}" for g in "ABCDF"))
