const fighters = new Map();
const bar = (f) => `Health: ${f.health}/${f.max}`;
const status = (f) => `${f.name} (${f.kind}) - Level ${f.level} - ${bar(f)} - ${f.health > 0 ? "Alive" : "Defeated"}`;

for (const command of require("fs").readFileSync(0, "utf8").trim().split(",")) {
  const [verb, name, ...rest] = command.split(":");
  const f = fighters.get(name);
  if (verb.startsWith("CREATE")) {
    const [max, level, power] = rest.map(Number);
    const kind = verb === "CREATE_MAGE" ? "Mage" : "Warrior";
    fighters.set(name, { name, kind, max, health: max, level, damage: kind === "Mage" ? 2 * power : power });
    console.log(`${name} the ${kind} joins the battle!`);
  } else if (verb === "ATTACK") {
    const target = fighters.get(rest[0]);
    target.health = Math.max(0, target.health - f.damage);
    console.log(`${name} strikes with ${f.kind === "Mage" ? "arcane energy" : "brute force"} for ${f.damage} damage!`);
    console.log(`${target.name} takes ${f.damage} damage! ${bar(target)}`);
  } else if (verb === "STATUS") {
    console.log(status(f));
  } else if (f.kind === "Mage") {
    f.health = Math.min(f.max, f.health + Number(rest[0]));
    console.log(`${name} channels healing magic! ${bar(f)}`);
  } else {
    console.log(`${name} cannot heal`);
  }
}
console.log("--- Battle Summary ---");
fighters.forEach((f) => console.log(status(f)));
