// Runs a Tactus scene of boxes in Matter.js: node pile_matter.js SCENE.json
// Prints the processor time of the stepping alone, and each moving body's last position.
"use strict";
const fs = require("node:fs");
const { Bodies, Composite, Engine } = require("matter-js");

// Matter.js is tuned for pixels and milliseconds, with y down.
const PIXELS_PER_METRE = 100;
// As many passes against overlap as Tactus makes; the default of Matter.js is 6.
const POSITION_ITERATIONS = 3;

const scene = JSON.parse(fs.readFileSync(process.argv[2], "utf8"));
const engine = Engine.create({
  velocityIterations: scene.velocity_iterations,
  positionIterations: POSITION_ITERATIONS,
  gravity: { x: 0, y: -scene.gravity[1], scale: PIXELS_PER_METRE / 1e6 },
});
const bodies = scene.bodies.map((body) =>
  Bodies.rectangle(
    body.position[0] * PIXELS_PER_METRE,
    -body.position[1] * PIXELS_PER_METRE,
    body.box[0] * PIXELS_PER_METRE,
    body.box[1] * PIXELS_PER_METRE,
    { isStatic: !body.mass, angle: -(body.angle ?? 0), friction: body.friction, frictionAir: 0 },
  ),
);
Composite.add(engine.world, bodies);

const start = process.cpuUsage();
for (let step = Math.round(scene.duration / scene.time_step); step > 0; --step) {
  Engine.update(engine, 1000 * scene.time_step);
}
const used = process.cpuUsage(start);
const positions = bodies
  .filter((body) => !body.isStatic)
  .map(({ position }) => [position.x / PIXELS_PER_METRE, -position.y / PIXELS_PER_METRE]);
console.log(JSON.stringify({ seconds: (used.user + used.system) / 1e6, positions }));
