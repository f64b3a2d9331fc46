<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Data</name>
    <message>
        <source>Explicit Euler</source>
        <translation>Euler explícito</translation>
    </message>
    <message>
        <source>Both updates use the old state, so each step leaves along the tangent and lands outside the true path.</source>
        <translation>Ambas actualizaciones usan el estado viejo, así que cada paso sale por la tangente y cae fuera de la trayectoria real.</translation>
    </message>
    <message>
        <source>Symplectic Euler</source>
        <translation>Euler simpléctico</translation>
    </message>
    <message>
        <source>The velocity changes first, and the position moves with the new velocity.</source>
        <translation>La velocidad cambia primero, y la posición avanza con la nueva velocidad.</translation>
    </message>
    <message>
        <source>Verlet</source>
        <translation>Verlet</translation>
    </message>
    <message>
        <source>The position follows a parabola; the velocity takes the mean of the forces at both ends of the step.</source>
        <translation>La posición sigue una parábola; la velocidad usa la media de las fuerzas en ambos extremos del paso.</translation>
    </message>
    <message>
        <source>Symplectic Euler, drift first</source>
        <translation>Euler simpléctico, x primero</translation>
    </message>
    <message>
        <source>The position moves first, and the force is taken at the new position.</source>
        <translation>La posición avanza primero, y la fuerza se evalúa en la nueva posición.</translation>
    </message>
    <message>
        <source>Position Verlet</source>
        <translation>Verlet de posición</translation>
    </message>
    <message>
        <source>Half a drift, a whole kick with the force at the middle, and half a drift.</source>
        <translation>Medio avance, un impulso completo con la fuerza del punto medio y otro medio avance.</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>Punto medio</translation>
    </message>
    <message>
        <source>Half an explicit Euler step finds the middle; the whole step uses the slopes there.</source>
        <translation>Medio paso de Euler explícito halla el punto medio; el paso completo usa las pendientes de ese punto.</translation>
    </message>
    <message>
        <source>Runge-Kutta 4</source>
        <translation>Runge-Kutta 4</translation>
    </message>
    <message>
        <source>A weighted mean of four slopes. Very accurate for a while, but its energy error only accumulates.</source>
        <translation>Una media ponderada de cuatro pendientes. Muy preciso por un tiempo, pero su error de energía no deja de acumularse.</translation>
    </message>
    <message>
        <source>Yoshida 4</source>
        <translation>Yoshida 4</translation>
    </message>
    <message>
        <source>Three position Verlet steps, the middle one backwards, whose third-order errors cancel.</source>
        <translation>Tres pasos de Verlet de posición, el central hacia atrás, cuyos errores de tercer orden se cancelan.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Resorte</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitud</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Rigidez</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortiguación</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Órbita</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Péndulo</translation>
    </message>
    <message>
        <source>Turning angle</source>
        <translation>Ángulo máximo</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastre</translation>
    </message>
    <message>
        <source>Speed cap</source>
        <translation>Tope de vel.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Your own force</source>
        <translation>Tu propia fuerza</translation>
    </message>
    <message>
        <source>Distance from the origin</source>
        <translation>Distancia al origen</translation>
    </message>
    <message>
        <source>Damped spring</source>
        <translation>Resorte amortiguado</translation>
    </message>
    <message>
        <source>Circular orbit</source>
        <translation>Órbita circular</translation>
    </message>
    <message>
        <source>Eccentric orbit</source>
        <translation>Órbita excéntrica</translation>
    </message>
    <message>
        <source>Plucked spring, explicit Euler</source>
        <translation>Resorte estirado, Euler explícito</translation>
    </message>
    <message>
        <source>Plucked spring, symplectic Euler</source>
        <translation>Resorte estirado, Euler simpléctico</translation>
    </message>
    <message>
        <source>Double well</source>
        <translation>Doble pozo</translation>
    </message>
    <message>
        <source>Driven oscillator</source>
        <translation>Oscilador forzado</translation>
    </message>
    <message>
        <source>Hénon-Heiles</source>
        <translation>Hénon-Heiles</translation>
    </message>
    <message>
        <source>Phase-space patch on a spring</source>
        <translation>Región de fases en un resorte</translation>
    </message>
    <message>
        <source>Phase-space patch on a pendulum</source>
        <translation>Región de fases en un péndulo</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Clock: 60 against 144 Hz</source>
        <translation>Reloj: 60 frente a 144 Hz</translation>
    </message>
    <message>
        <source>Clock: the spiral of death</source>
        <translation>Reloj: la espiral de la muerte</translation>
    </message>
    <message>
        <source>Clock: after a stall</source>
        <translation>Reloj: tras un bloqueo</translation>
    </message>
    <message>
        <source>Clock: stutter and interpolation</source>
        <translation>Reloj: tirones e interpolación</translation>
    </message>
    <message>
        <source>Two lines, two fates</source>
        <translation>Dos líneas, dos destinos</translation>
    </message>
    <message>
        <source>A mass on a spring, with no friction. This **pane** simulates it. The dashed **ghost** is the true motion, known
exactly.</source>
        <translation>Una masa en un resorte, sin fricción. Este **panel** la simula. El **fantasma** de trazos es el movimiento real, conocido con exactitud.</translation>
    </message>
    <message>
        <source>So far, the simulation stays close to its ghost.</source>
        <translation>Por ahora, la simulación sigue de cerca a su fantasma.</translation>
    </message>
    <message>
        <source>Now two panes: the same spring, the same step, the same lines. On the left, the last two lines are **swapped**.</source>
        <translation>Ahora dos paneles: mismo resorte, mismo paso, mismas líneas. A la izquierda, las dos últimas están **intercambiadas**.</translation>
    </message>
    <message>
        <source>The true energy never changes. What does the left pane&apos;s energy do in {frame:n} steps?</source>
        <translation>La energía real nunca cambia. ¿Qué hará la del panel izquierdo en {frame:n} pasos?</translation>
    </message>
    <message>
        <source>The left spring has **{energy1/start_energy} times** its starting energy, and swings far past its ghost. The right one
stays within {max_energy_error_size2:%}.</source>
        <translation>El resorte izquierdo tiene **{energy1/start_energy} veces** su energía inicial y oscila mucho más allá de su fantasma. El derecho no se desvía más del {max_energy_error_size2:%}.</translation>
    </message>
    <message>
        <source>Much the same as on the right.</source>
        <translation>Casi lo mismo que a la derecha.</translation>
    </message>
    <message>
        <source>The lines are the same, but each sees what the line before it has done.</source>
        <translation>Las líneas son las mismas, pero cada una ve lo que hizo la anterior.</translation>
    </message>
    <message>
        <source>It more than doubles.</source>
        <translation>Crece a más del doble.</translation>
    </message>
    <message>
        <source>The order of two lines decides it.</source>
        <translation>Lo decide el orden de dos líneas.</translation>
    </message>
    <message>
        <source>It slowly leaks away.</source>
        <translation>Se pierde poco a poco.</translation>
    </message>
    <message>
        <source>Real springs run down. A simulation&apos;s errors can just as well add energy.</source>
        <translation>Un resorte real se frena. Los errores de una simulación también pueden añadir energía.</translation>
    </message>
    <message>
        <source>Explicit Euler now has **{energy1/start_energy} times** the energy. An error that piles up like this is called **drift**.
Symplectic Euler is still within {max_energy_error_size2:%}.</source>
        <translation>Euler explícito ya tiene **{energy1/start_energy} veces** la energía. Un error que se acumula así se llama **deriva**. Euler simpléctico sigue sin desviarse más del {max_energy_error_size2:%}.</translation>
    </message>
    <message>
        <source>The middle pane runs `v += a*h; x += v*h`, as many games do. Tutorials often call it “the Euler that explodes”.</source>
        <translation>El panel central ejecuta `v += a*h; x += v*h`, como muchos juegos. Los tutoriales suelen llamarlo “el Euler que explota”.</translation>
    </message>
    <message>
        <source>What will the middle pane do?</source>
        <translation>¿Qué hará el panel central?</translation>
    </message>
    <message>
        <source>It **is** symplectic Euler, step for step. It keeps this spring bounded with any step shorter than h = {stability_limit2/sqrt(k/mass):2}.</source>
        <translation>**Es** Euler simpléctico, paso por paso. Mantiene acotado este resorte con cualquier paso menor que h = {stability_limit2/sqrt(k/mass):2}.</translation>
    </message>
    <message>
        <source>Blow up, like the left.</source>
        <translation>Explotar como el izquierdo.</translation>
    </message>
    <message>
        <source>Look at which `v` moves `x`: the line above has just updated it.</source>
        <translation>Mira qué `v` mueve a `x`: la línea anterior acaba de actualizarla.</translation>
    </message>
    <message>
        <source>Something between the two.</source>
        <translation>Algo intermedio.</translation>
    </message>
    <message>
        <source>It is shorter to write, but it does the same arithmetic as one of its neighbours.</source>
        <translation>Es más corto de escribir, pero hace las mismas cuentas que uno de sus vecinos.</translation>
    </message>
    <message>
        <source>Exactly what the right does.</source>
        <translation>Justo lo mismo que el derecho.</translation>
    </message>
    <message>
        <source>`v` is updated first, so `x` moves with the new velocity.</source>
        <translation>`v` se actualiza primero, así que `x` avanza con la velocidad nueva.</translation>
    </message>
    <message>
        <source>From a game</source>
        <translation>De un juego</translation>
    </message>
    <message>
        <source>So is it wrong to update `x` first? Both of these panes do. Read their lines closely.</source>
        <translation>¿Entonces está mal actualizar `x` primero? Estos dos paneles lo hacen. Lee bien sus líneas.</translation>
    </message>
    <message>
        <source>Which of them gains energy without end?</source>
        <translation>¿Cuál de ellos gana energía sin fin?</translation>
    </message>
    <message>
        <source>The right pane takes the force at the **new** position. That is symplectic Euler too, and it stays within
{max_energy_error_size2:%}.</source>
        <translation>El panel derecho evalúa la fuerza en la posición **nueva**. Eso también es Euler simpléctico, y no se desvía más del {max_energy_error_size2:%}.</translation>
    </message>
    <message>
        <source>Only the left.</source>
        <translation>Solo el izquierdo.</translation>
    </message>
    <message>
        <source>It finds `a` before `x` moves, so both updates use old values.</source>
        <translation>Halla `a` antes de mover `x`: ambas actualizaciones usan valores viejos.</translation>
    </message>
    <message>
        <source>Both: they move `x` first.</source>
        <translation>Ambos: mueven `x` primero.</translation>
    </message>
    <message>
        <source>On the right, `accel` is called after `x` has moved.</source>
        <translation>A la derecha, se llama a `accel` después de mover `x`.</translation>
    </message>
    <message>
        <source>Only the right.</source>
        <translation>Solo el derecho.</translation>
    </message>
    <message>
        <source>Its second line uses the result of its first. That is what saves it.</source>
        <translation>Su segunda línea usa el resultado de la primera. Eso lo salva.</translation>
    </message>
    <message>
        <source>**Euler is explicit, and pumps up a spring, when both updates use the old state.**

Try a what-if: click the left pane&apos;s lines and swap the last two. Backspace returns to the lesson.</source>
        <translation>**Euler es explícito, e inyecta energía al resorte, si ambas actualizaciones usan el estado viejo.**

Prueba: haz clic en las líneas del panel izquierdo e intercambia las dos últimas. Retroceso vuelve a la lección.</translation>
    </message>
    <message>
        <source>One step by hand</source>
        <translation>Un paso a mano</translation>
    </message>
    <message>
        <source>You are the computer. A spring&apos;s **state** is its position and velocity: x = {x1}, v = {v1}. The picture shows it as a
point, with x across and v up. Take one step, h = {h1}.</source>
        <translation>Hoy calculas tú. El **estado** de un resorte es su posición y su velocidad: x = {x1}, v = {v1}. Aquí se dibuja como un punto, con x en horizontal y v en vertical. Da un paso, h = {h1}.</translation>
    </message>
    <message>
        <source>The first line finds the acceleration. This spring pulls back as hard as it is stretched: a = −x = {-k*x1/mass}.</source>
        <translation>La primera línea halla la aceleración. Este resorte tira hacia atrás tanto como se estira: a = −x = {-k*x1/mass}.</translation>
    </message>
    <message>
        <source>Next is `x = x + v*h`. What does `x` become?</source>
        <translation>Sigue `x = x + v*h`. ¿Cuánto valdrá `x`?</translation>
    </message>
    <message>
        <source>x = {x1 + v1}.</source>
        <translation>x = {x1 + v1}.</translation>
    </message>
    <message>
        <source>That takes a whole unit of time. The step is only {h1} long: multiply by h.</source>
        <translation>Eso es una unidad entera de tiempo. El paso solo dura {h1}: multiplica por h.</translation>
    </message>
    <message>
        <source>x = {x1 + v1*h1}.</source>
        <translation>x = {x1 + v1*h1}.</translation>
    </message>
    <message>
        <source>That is {x1} + {v1} × {h1}. The mass coasts at its old velocity for the whole step.</source>
        <translation>Es {x1} + {v1} × {h1}. La masa mantiene su velocidad vieja durante todo el paso.</translation>
    </message>
    <message>
        <source>x = {x1 + v1*h1 - x1*h1^2/2}.</source>
        <translation>x = {x1 + v1*h1 - x1*h1^2/2}.</translation>
    </message>
    <message>
        <source>That adds ½ah², as in a physics class. This line never looks at `a`.</source>
        <translation>Eso suma ½ah², como en clase de física. Esta línea no usa `a`.</translation>
    </message>
    <message>
        <source>The second line moves the point across, to x = {x1 + v1*h1}. The velocity is still {v1}.</source>
        <translation>La segunda línea mueve el punto en horizontal, a x = {x1 + v1*h1}. La velocidad sigue siendo {v1}.</translation>
    </message>
    <message>
        <source>Last comes `v = v + a*h`. What does `v` become?</source>
        <translation>Por último, `v = v + a*h`. ¿Cuánto valdrá `v`?</translation>
    </message>
    <message>
        <source>v = {v1 - (x1 + v1*h1)*h1}.</source>
        <translation>v = {v1 - (x1 + v1*h1)*h1}.</translation>
    </message>
    <message>
        <source>That uses the pull at the new position. But `a` was stored earlier, and is still {-x1}.</source>
        <translation>Eso usa la fuerza en la posición nueva. Pero `a` se guardó antes y aún vale {-x1}.</translation>
    </message>
    <message>
        <source>v = {v1 + x1*h1}.</source>
        <translation>v = {v1 + x1*h1}.</translation>
    </message>
    <message>
        <source>Mind the sign. The spring pulls back, so `a` is {-x1} and the mass slows.</source>
        <translation>Ojo con el signo. El resorte tira hacia atrás: `a` vale {-x1} y la masa se frena.</translation>
    </message>
    <message>
        <source>v = {v1 - x1*h1}.</source>
        <translation>v = {v1 - x1*h1}.</translation>
    </message>
    <message>
        <source>That is {v1} − {x1} × {h1}. The mass has moved, but `a` still belongs to its old position.</source>
        <translation>Es {v1} − {x1} × {h1}. La masa se movió, pero `a` aún corresponde a su posición vieja.</translation>
    </message>
    <message>
        <source>The step is done. The true motion follows the dashed curve to the ring, and we have missed it. The energy,
(x² + v²)/2, should stay {start_energy}. Ours has grown by **ΔE = {start_energy*(growth1^2 - 1)}**.</source>
        <translation>Paso completado. El movimiento real sigue la curva de trazos hasta el aro, y no le hemos acertado. La energía, (x² + v²)/2, debería seguir en {start_energy}. La nuestra creció en **ΔE = {start_energy*(growth1^2 - 1)}**.</translation>
    </message>
    <message>
        <source>On the right, symplectic Euler takes the same step, but updates `v` first: from {v2} to {v2 - x2*h2}.</source>
        <translation>A la derecha, Euler simpléctico da el mismo paso, pero actualiza `v` primero: de {v2} a {v2 - x2*h2}.</translation>
    </message>
    <message>
        <source>Its last line is `x = x + v*h`. What does `x` become there?</source>
        <translation>Su última línea es `x = x + v*h`. ¿Cuánto valdrá `x` ahí?</translation>
    </message>
    <message>
        <source>x = {x2 + (v2 - x2*h2)*h2}.</source>
        <translation>x = {x2 + (v2 - x2*h2)*h2}.</translation>
    </message>
    <message>
        <source>That is {x2} + {v2 - x2*h2} × {h2}. The mass has already slowed, so it goes less far.</source>
        <translation>Es {x2} + {v2 - x2*h2} × {h2}. La masa ya se frenó, así que avanza menos.</translation>
    </message>
    <message>
        <source>x = {x2 + v2*h2}, as on the left.</source>
        <translation>x = {x2 + v2*h2}, como a la izquierda.</translation>
    </message>
    <message>
        <source>The line is the same, but the old `v` has been overwritten. Use {v2 - x2*h2}.</source>
        <translation>La línea es la misma, pero la `v` vieja ya se sobrescribió. Usa {v2 - x2*h2}.</translation>
    </message>
    <message>
        <source>x = {x2 + (v2 - x2*h2/2)*h2}.</source>
        <translation>x = {x2 + (v2 - x2*h2/2)*h2}.</translation>
    </message>
    <message>
        <source>That averages the old and new velocities. The line has only the new one.</source>
        <translation>Eso promedia las velocidades vieja y nueva. La línea solo tiene la nueva.</translation>
    </message>
    <message>
        <source>Both miss the ring, by similar distances. But every state on the dashed curve has the right energy. Explicit Euler
lands far from the curve, and symplectic Euler close to it. Compare their ΔE.</source>
        <translation>Ambos caen a una distancia parecida del aro. Pero todo estado de la curva de trazos tiene la energía correcta. Euler explícito cae lejos de la curva, y Euler simpléctico, cerca. Compara sus ΔE.</translation>
    </message>
    <message>
        <source>A simulation repeats this arithmetic. Here are {frame:n} steps; the dashed circle is the right energy.</source>
        <translation>Una simulación repite esta cuenta. Aquí van {frame:n} pasos; el círculo de trazos es la energía correcta.</translation>
    </message>
    <message>
        <source>Explicit Euler spirals away. Symplectic Euler strays too, but its oval leads back.

**Each line uses the values that the lines above it left behind.**</source>
        <translation>Euler explícito se aleja en espiral. El simpléctico también se desvía, pero su óvalo lo trae de vuelta.

**Cada línea usa los valores que dejaron las líneas anteriores.**</translation>
    </message>
    <message>
        <source>Why explicit Euler gains energy</source>
        <translation>Por qué Euler explícito gana energía</translation>
    </message>
    <message>
        <source>Plot a spring&apos;s position x across and its velocity v up. This plane is called **phase space**. The true motion goes
round a circle.</source>
        <translation>Dibuja la posición x de un resorte en horizontal y su velocidad v en vertical. Este plano es el **espacio de fases**. El movimiento real recorre un círculo.</translation>
    </message>
    <message>
        <source>The energy, (x² + v²)/2, is half the square of the radius. To keep the energy is to **stay on the circle**.</source>
        <translation>La energía, (x² + v²)/2, es la mitad del cuadrado del radio. Conservarla es **no salirse del círculo**.</translation>
    </message>
    <message>
        <source>Almost exact</source>
        <translation>Casi exacto</translation>
    </message>
    <message>
        <source>Explicit Euler takes the direction of motion now, and follows it in a straight line for a whole step, h = {h1}.</source>
        <translation>Euler explícito toma la dirección actual del movimiento y la sigue en línea recta durante todo un paso, h = {h1}.</translation>
    </message>
    <message>
        <source>Where does that step end?</source>
        <translation>¿Dónde termina ese paso?</translation>
    </message>
    <message>
        <source>The step follows the **tangent**, the line that just touches the circle. The radius grows from {min_amplitude1} to {amplitude1}.</source>
        <translation>El paso sigue la **tangente**, la recta que apenas toca el círculo. El radio crece de {min_amplitude1} a {amplitude1}.</translation>
    </message>
    <message>
        <source>On the circle.</source>
        <translation>En el círculo.</translation>
    </message>
    <message>
        <source>The direction is right only at the start. The circle bends away, and the step does not.</source>
        <translation>La dirección solo es correcta al inicio. El círculo se curva, y el paso no.</translation>
    </message>
    <message>
        <source>Inside: it cuts the corner.</source>
        <translation>Dentro: toma un atajo.</translation>
    </message>
    <message>
        <source>To cut the corner it would have to aim at a point ahead on the circle.</source>
        <translation>Para atajar tendría que apuntar a un punto más adelante en el círculo.</translation>
    </message>
    <message>
        <source>Outside the circle.</source>
        <translation>Fuera del círculo.</translation>
    </message>
    <message>
        <source>A circle curves away from any line that touches it.</source>
        <translation>Un círculo se aparta de toda recta tangente a él.</translation>
    </message>
    <message>
        <source>The step is at right angles to the radius r, and its length is h × r. By Pythagoras, the new radius squared is r² + h²r².
So the energy is multiplied by **1 + h²**.</source>
        <translation>El paso es perpendicular al radio r y mide h × r. Por Pitágoras, el nuevo radio al cuadrado es r² + h²r². Así que la energía se multiplica por **1 + h²**.</translation>
    </message>
    <message>
        <source>Here that is {1 + h1^2}. The energy went from {start_energy} to {energy1}.</source>
        <translation>Aquí eso es {1 + h1^2}. La energía pasó de {start_energy} a {energy1}.</translation>
    </message>
    <message>
        <source>That step added {h1^2:%}. The next ones go on round the circle, each in a new direction.</source>
        <translation>Ese paso añadió un {h1^2:%}. Los siguientes van rodeando el círculo, cada uno en otra dirección.</translation>
    </message>
    <message>
        <source>What do {frame:n} steps do to the energy?</source>
        <translation>¿Qué le hacen {frame:n} pasos a la energía?</translation>
    </message>
    <message>
        <source>Every tangent leads outwards, to a larger circle. The path is a spiral, and the energy is **{energy1/start_energy:2} times** what it was.</source>
        <translation>Toda tangente lleva hacia fuera, a un círculo mayor. La trayectoria es una espiral, y la energía es **{energy1/start_energy:2} veces** la inicial.</translation>
    </message>
    <message>
        <source>The errors roughly cancel.</source>
        <translation>Los errores casi se cancelan.</translation>
    </message>
    <message>
        <source>The steps point different ways, but each one ends outside its circle.</source>
        <translation>Los pasos van en distintas direcciones, pero cada uno acaba fuera de su círculo.</translation>
    </message>
    <message>
        <source>They compound, to {(1 + h1^2)^frame:2} times.</source>
        <translation>Se multiplican: {(1 + h1^2)^frame:2} veces.</translation>
    </message>
    <message>
        <source>Like interest: each step adds {h1^2:%} of an ever larger sum.</source>
        <translation>Interés compuesto: cada paso añade un {h1^2:%} de una suma que crece.</translation>
    </message>
    <message>
        <source>They add up, to {1 + frame*h1^2:2} times.</source>
        <translation>Se suman: {1 + frame*h1^2:2} veces.</translation>
    </message>
    <message>
        <source>Each gain is a share of the present energy, which includes the earlier gains.</source>
        <translation>Cada ganancia es una fracción de la energía actual, que incluye las anteriores.</translation>
    </message>
    <message>
        <source>Each step gains a quarter as much, but there are twice as many. Half the step buys only **twice the time**.</source>
        <translation>Cada paso gana la cuarta parte, pero hay el doble de pasos. La mitad del paso solo da **el doble de tiempo**.</translation>
    </message>
    <message>
        <source>By t = {t:2}.</source>
        <translation>En t = {t:2}.</translation>
    </message>
    <message>
        <source>The growth is slower, but it is still exponential.</source>
        <translation>El crecimiento es más lento, pero aún exponencial.</translation>
    </message>
    <message>
        <source>By t = {2*t:2}.</source>
        <translation>En t = {2*t:2}.</translation>
    </message>
    <message>
        <source>Halving h does quarter h². But you must also count the extra steps.</source>
        <translation>Con la mitad de h, h² sí baja a un cuarto. Pero cuenta también los pasos extra.</translation>
    </message>
    <message>
        <source>Never.</source>
        <translation>Nunca.</translation>
    </message>
    <message>
        <source>However short the step, 1 + h² is more than one.</source>
        <translation>Por corto que sea el paso, 1 + h² es mayor que uno.</translation>
    </message>
    <message>
        <source>Half the step</source>
        <translation>Mitad del paso</translation>
    </message>
    <message>
        <source>For any frictionless spring, the factor is **1 + ω²h²**. Here ω = √(k/mass) says how fast it swings. This stiffer one has
ω = {sqrt(k/mass)}. Its energy covers the formula&apos;s dotted line.</source>
        <translation>En todo resorte sin fricción, el factor es **1 + ω²h²**, donde ω = √(k/mass) indica lo rápido que oscila. Este, más rígido, tiene ω = {sqrt(k/mass)}. Su energía tapa la línea punteada de la fórmula.</translation>
    </message>
    <message>
        <source>After {frame:n} steps, the formula says {start_energy*(1 + k/mass*h1^2)^frame:5}. The simulation gives {energy1:5}.</source>
        <translation>Tras {frame:n} pasos, la fórmula predice {start_energy*(1 + k/mass*h1^2)^frame:5}. La simulación da {energy1:5}.</translation>
    </message>
    <message>
        <source>**Explicit Euler steps along the tangent, so every step multiplies a spring&apos;s energy by 1 + ω²h².**

Try a what-if: change k, and watch the prediction follow. Backspace returns.</source>
        <translation>**Euler explícito avanza por la tangente, así que cada paso multiplica la energía de un resorte por 1 + ω²h².**

Prueba: cambia k y mira cómo se adapta la predicción. Vuelve con Retroceso.</translation>
    </message>
    <message>
        <source>What symplectic methods keep</source>
        <translation>Qué conserva un método simpléctico</translation>
    </message>
    <message>
        <source>Symplectic Euler is often said to conserve energy. Here it runs a frictionless spring with a long step, h = {h1}.</source>
        <translation>Suele decirse que Euler simpléctico conserva la energía. Aquí simula un resorte sin fricción con un paso largo, h = {h1}.</translation>
    </message>
    <message>
        <source>What will its energy do?</source>
        <translation>¿Qué hará su energía?</translation>
    </message>
    <message>
        <source>It wobbles between {min_energy_error1:+%} and {max_energy_error1:+%}. The energy is not kept, but it stays in a **band**.</source>
        <translation>Fluctúa entre {min_energy_error1:+%} y {max_energy_error1:+%}. La energía no se conserva, pero no sale de una **banda**.</translation>
    </message>
    <message>
        <source>Stay exactly constant.</source>
        <translation>Ser exactamente constante.</translation>
    </message>
    <message>
        <source>That is the usual claim, but the steps do change it.</source>
        <translation>Eso suele decirse, pero los pasos sí la cambian.</translation>
    </message>
    <message>
        <source>Creep upwards, only more slowly.</source>
        <translation>Ir subiendo, pero más despacio.</translation>
    </message>
    <message>
        <source>It gains on one part of the swing, and gives it back on the next.</source>
        <translation>Gana en una parte de la oscilación y lo devuelve en la siguiente.</translation>
    </message>
    <message>
        <source>Go up and down, without drifting.</source>
        <translation>Subir y bajar, sin deriva.</translation>
    </message>
    <message>
        <source>The errors are large, but they do not pile up.</source>
        <translation>Los errores son grandes, pero no se acumulan.</translation>
    </message>
    <message>
        <source>Why a band? Plot x across and v up: **phase space**. Constant energy is the dashed circle. The simulation follows a
tilted ellipse, now inside the circle and now outside.</source>
        <translation>¿Por qué una banda? Dibuja v frente a x: el **espacio de fases**. El círculo de trazos es energía constante. La simulación sigue una elipse inclinada, a ratos dentro del círculo y a ratos fuera.</translation>
    </message>
    <message>
        <source>It never leaves that ellipse. So it must be keeping *something*.</source>
        <translation>Nunca sale de esa elipse. Así que *algo* debe de conservar.</translation>
    </message>
    <message>
        <source>It keeps a **modified energy**: here (x² + v² − hxv)/2. That is the energy plus a term that shrinks with h. On the chart
it is the flat, dash-dotted line.</source>
        <translation>Conserva una **energía modificada**: aquí, (x² + v² − hxv)/2. Es la energía más un término que disminuye con h. En la gráfica es la línea plana de puntos y rayas.</translation>
    </message>
    <message>
        <source>The energy is now {energy1}. The modified energy is still {modified_energy1}. The energy cannot stray far from it.</source>
        <translation>La energía vale ahora {energy1}. La modificada sigue en {modified_energy1}. La energía no puede alejarse mucho de ella.</translation>
    </message>
    <message>
        <source>Behind this lies a deeper rule. Start {particles:n} springs at once, from a cat-shaped **patch** of phase space. The true motion would
carry the patch round and keep its area.</source>
        <translation>Detrás hay una ley más profunda. Lanza {particles:n} resortes a la vez, desde una **región** del espacio de fases con forma de gato. El movimiento real la haría girar conservando su área.</translation>
    </message>
    <message>
        <source>Explicit Euler has multiplied the area by {area1}. Symplectic Euler has kept it. For motion along one line, that is what
**symplectic** means.</source>
        <translation>Euler explícito multiplicó el área por {area1}. Euler simpléctico la conservó. Para el movimiento en una dimensión, eso es lo que significa **simpléctico**.</translation>
    </message>
    <message>
        <source>Now a patch of pendulums. Wide swings take longer than narrow ones, so the patch will be pulled out of shape.</source>
        <translation>Ahora, una región de péndulos. Las oscilaciones amplias tardan más que las pequeñas, así que la región se deformará.</translation>
    </message>
    <message>
        <source>What happens to its area under symplectic Euler?</source>
        <translation>¿Qué le pasa a su área con Euler simpléctico?</translation>
    </message>
    <message>
        <source>The patch winds into a spiral, yet its area is **{100*area1:n} %** of what it was. Shape is not kept. Area is.</source>
        <translation>La región se enrolla en espiral, pero su área es el **{100*area1:n} %** de la inicial. La forma no se conserva; el área, sí.</translation>
    </message>
    <message>
        <source>It grows as the patch stretches.</source>
        <translation>Crece al estirarse la región.</translation>
    </message>
    <message>
        <source>The patch gets longer, but thinner by just as much.</source>
        <translation>La región se alarga, pero se afina en igual medida.</translation>
    </message>
    <message>
        <source>It stays the same.</source>
        <translation>No cambia.</translation>
    </message>
    <message>
        <source>Each update slides rows or columns of points, like cards in a pack. Sliding keeps area.</source>
        <translation>Cada actualización desliza filas o columnas de puntos, como naipes de una baraja. Eso conserva el área.</translation>
    </message>
    <message>
        <source>It shrinks as the patch thins.</source>
        <translation>Mengua al afinarse la región.</translation>
    </message>
    <message>
        <source>The patch gets thinner, but longer by just as much.</source>
        <translation>La región se afina, pero se alarga en igual medida.</translation>
    </message>
    <message>
        <source>**Verlet**, on the right, is also symplectic. Both panes take {frame/2:n} steps forwards, then as many backwards, with −h.</source>
        <translation>**Verlet**, a la derecha, también es simpléctico. Ambos paneles dan {frame/2:n} pasos adelante y otros tantos atrás, con −h.</translation>
    </message>
    <message>
        <source>Which gets back to its start, the ring?</source>
        <translation>¿Cuál vuelve a su inicio, el aro?</translation>
    </message>
    <message>
        <source>Only Verlet.</source>
        <translation>Solo Verlet.</translation>
    </message>
    <message>
        <source>Its updates read the same in both directions: half v, x, half v.</source>
        <translation>Sus líneas se leen igual en ambos sentidos: medio paso de v, x, medio de v.</translation>
    </message>
    <message>
        <source>Both: they are symplectic.</source>
        <translation>Ambos: son simplécticos.</translation>
    </message>
    <message>
        <source>To undo “v, then x” takes “x, then v”. Turning h round is not enough.</source>
        <translation>“v, luego x” se deshace con “x, luego v”. No basta con cambiar el signo de h.</translation>
    </message>
    <message>
        <source>Neither: errors cannot be undone.</source>
        <translation>Ninguno: los errores no se deshacen.</translation>
    </message>
    <message>
        <source>A symmetric step, run backwards, undoes its own error.</source>
        <translation>Un paso simétrico, dado hacia atrás, deshace su propio error.</translation>
    </message>
    <message>
        <source>The cards measure each method: compare area and reversibility.

**Symplectic methods keep area in phase space, not energy. With a short enough step, the energy stays in a band.**</source>
        <translation>Las fichas miden cada método: compara área y reversibilidad.

**Los métodos simplécticos conservan el área en el espacio de fases, no la energía. Con un paso lo bastante corto, la energía no sale de una banda.**</translation>
    </message>
    <message>
        <source>Substeps: what they cure and what they don&apos;t</source>
        <translation>Subpasos: qué curan y qué no</translation>
    </message>
    <message>
        <source>A game plucks a spring of stiffness k = {k}. It takes one step of explicit Euler for each **frame**, or picture drawn,
with h = {h1}. The true swing is dashed.</source>
        <translation>Un juego estira y suelta un resorte de rigidez k = {k}. Da un paso de Euler explícito por **fotograma**, o imagen dibujada, con h = {h1}. La oscilación real va a trazos.</translation>
    </message>
    <message>
        <source>After only {frame:n} frames, the swing is {amplitude1:2} times too wide. The usual advice is “take smaller steps”.</source>
        <translation>Tras solo {frame:n} fotogramas, la amplitud es {amplitude1:2} veces la real. El consejo habitual es “da pasos más cortos”.</translation>
    </message>
    <message>
        <source>So cut each frame into shorter steps, called **substeps**. Here are {substeps3:n} in each frame, with h = {h3}.
Each substep costs as much as a whole step did.</source>
        <translation>Divide entonces cada fotograma en pasos más cortos, llamados **subpasos**. Aquí hay {substeps3:n} por fotograma, con h = {h3}. Cada subpaso cuesta lo mismo que un paso entero.</translation>
    </message>
    <message>
        <source>After the same {frame:n} frames, the swing is {amplitude3:2} times the true one. It looks nearly cured.</source>
        <translation>Tras los mismos {frame:n} fotogramas, la amplitud es {amplitude3:2} veces la real. Parece casi curado.</translation>
    </message>
    <message>
        <source>Compare {substeps1:n}, {substeps2:n} and {substeps3:n} substeps over {frame:n} frames: a few seconds of a game.</source>
        <translation>Compara {substeps1:n}, {substeps2:n} y {substeps3:n} subpasos durante {frame:n} fotogramas: unos segundos de juego.</translation>
    </message>
    <message>
        <source>How wide is the swing with {substeps3:n} substeps by then?</source>
        <translation>¿Cuál será entonces la amplitud con {substeps3:n} subpasos?</translation>
    </message>
    <message>
        <source>**{amplitude3:2} times** too wide. On this logarithmic chart, a straight climb is exponential growth. Without friction, substeps slow explicit Euler&apos;s growth
and never stop it.</source>
        <translation>**{amplitude3:2} veces** la real. En esta gráfica logarítmica, una subida recta es crecimiento exponencial. Sin fricción, los subpasos frenan el crecimiento de Euler explícito, pero nunca lo detienen.</translation>
    </message>
    <message>
        <source>Still close to the truth.</source>
        <translation>Aún cercana a la real.</translation>
    </message>
    <message>
        <source>Every substep still multiplies the energy by {growth3^2:4}, and there are {frame*substeps3:n} of them.</source>
        <translation>Cada subpaso sigue multiplicando la energía por {growth3^2:4}, y son {frame*substeps3:n}.</translation>
    </message>
    <message>
        <source>A few dozen times too wide.</source>
        <translation>Unas decenas de veces la real.</translation>
    </message>
    <message>
        <source>That would be steady growth. This compounds, like interest.</source>
        <translation>Eso sería crecer a ritmo fijo. Esto es interés compuesto.</translation>
    </message>
    <message>
        <source>Many thousands of times too wide.</source>
        <translation>Muchos miles de veces la real.</translation>
    </message>
    <message>
        <source>A small gain, compounded {frame*substeps3:n} times, is a huge one.</source>
        <translation>Una ganancia pequeña, compuesta {frame*substeps3:n} veces, es enorme.</translation>
    </message>
    <message>
        <source>The same spring and substeps, now with **symplectic Euler**. Its energy wobbles inside a band, even with one step a
frame.</source>
        <translation>El mismo resorte y subpasos, ahora con **Euler simpléctico**. Su energía fluctúa en una banda, aun con un paso por fotograma.</translation>
    </message>
    <message>
        <source>Substeps **narrow the band**: the worst energy errors are {max_energy_error_size1:%}, {max_energy_error_size2:%} and
{max_energy_error_size3:%}. Here they buy accuracy.</source>
        <translation>Los subpasos **estrechan la banda**: los peores errores de energía son {max_energy_error_size1:%}, {max_energy_error_size2:%} y {max_energy_error_size3:%}. Aquí aportan precisión.</translation>
    </message>
    <message>
        <source>Stiffen the spring to k = {k}, and even symplectic Euler explodes with one step a frame, on the left.</source>
        <translation>Sube la rigidez a k = {k}, y hasta Euler simpléctico explota con un paso por fotograma, a la izquierda.</translation>
    </message>
    <message>
        <source>What do {substeps2:n} substeps do, on the right?</source>
        <translation>¿Qué hacen {substeps2:n} subpasos, a la derecha?</translation>
    </message>
    <message>
        <source>The left swing is {amplitude1:2} times too wide. The right one is rough, but it will never pass {1/sqrt(1 - sqrt(k)*h2/2) + 0.05:2} times the true swing.</source>
        <translation>La amplitud izquierda es {amplitude1:2} veces la real. La derecha es irregular, pero nunca pasará de {1/sqrt(1 - sqrt(k)*h2/2) + 0.05:2} veces la real.</translation>
    </message>
    <message>
        <source>Stop the explosion for good.</source>
        <translation>Evitan del todo la explosión.</translation>
    </message>
    <message>
        <source>This method has a limit, and the shorter step is inside it.</source>
        <translation>Este método tiene un límite, y el paso más corto lo respeta.</translation>
    </message>
    <message>
        <source>Only delay it, as before.</source>
        <translation>Solo la retrasan, como antes.</translation>
    </message>
    <message>
        <source>That was explicit Euler. Symplectic Euler grows only when its step is past a limit.</source>
        <translation>Eso era Euler explícito. El simpléctico solo crece si su paso supera un límite.</translation>
    </message>
    <message>
        <source>Nothing: the spring is too stiff.</source>
        <translation>Nada: el resorte es demasiado rígido.</translation>
    </message>
    <message>
        <source>A spring is only too stiff for a given step, and the step has halved.</source>
        <translation>Un resorte solo es demasiado rígido para un paso dado, y este bajó a la mitad.</translation>
    </message>
    <message>
        <source>The limit is **ωh &lt; {stability_limit1:2}**, where ω = √(k/mass) says how fast the spring swings. Red means growth. A second
substep moves the marker from ωh = {sqrt(k/mass)*h1} to {sqrt(k/mass)*h2}, out of the red.</source>
        <translation>El límite es **ωh &lt; {stability_limit1:2}**, donde ω = √(k/mass) indica lo rápido que oscila el resorte. El rojo es crecimiento. Un segundo subpaso lleva el marcador de ωh = {sqrt(k/mass)*h1} a {sqrt(k/mass)*h2}, fuera del rojo.</translation>
    </message>
    <message>
        <source>Back to explicit Euler and the first spring, now with friction: **damping** = {damping}. The true motion dies away.</source>
        <translation>De nuevo Euler explícito y el primer resorte, ahora con fricción: **amortiguamiento** = {damping}. El movimiento real se extingue.</translation>
    </message>
    <message>
        <source>Which of these springs comes to rest?</source>
        <translation>¿Cuál de estos resortes llega al reposo?</translation>
    </message>
    <message>
        <source>Friction must take more than each step adds. For a swinging spring that needs **h &lt; damping/k**, here {damping/k}. The steps
are {h1} and {h2}.</source>
        <translation>La fricción debe quitar más de lo que añade cada paso. Si el resorte oscila, eso exige **h &lt; amortiguamiento/k**, aquí {damping/k}. Los pasos son {h1} y {h2}.</translation>
    </message>
    <message>
        <source>Both: friction always wins.</source>
        <translation>Ambos: la fricción siempre gana.</translation>
    </message>
    <message>
        <source>With {substeps1:n} substeps, the method adds energy faster than friction removes it.</source>
        <translation>Con {substeps1:n} subpasos, el método añade más energía de la que quita la fricción.</translation>
    </message>
    <message>
        <source>Only the one with {substeps2:n} substeps.</source>
        <translation>Solo el de {substeps2:n} subpasos.</translation>
    </message>
    <message>
        <source>Its gain is small enough for friction to hide.</source>
        <translation>Gana tan poco que la fricción lo oculta.</translation>
    </message>
    <message>
        <source>Neither: explicit Euler always grows.</source>
        <translation>Ninguno: Euler explícito siempre crece.</translation>
    </message>
    <message>
        <source>It always adds energy, but friction can take away more.</source>
        <translation>Siempre añade energía, pero la fricción puede quitar más.</translation>
    </message>
    <message>
        <source>**Substeps can rescue a symplectic method. Without friction, they only delay explicit Euler&apos;s explosion.**

Try a what-if: give the left spring one more substep. Then set the damping to zero. Backspace returns.</source>
        <translation>**Los subpasos pueden salvar un método simpléctico. Sin fricción, solo retrasan la explosión de Euler explícito.**

Prueba: dale un subpaso más al resorte izquierdo. Luego pon el amortiguamiento a cero. Vuelve con Retroceso.</translation>
    </message>
    <message>
        <source>Orbits: spiral, precession, phase</source>
        <translation>Órbitas: espiral, precesión, fase</translation>
    </message>
    <message>
        <source>A planet starts at just the right speed for a circle round its star. Gravity is the only force.</source>
        <translation>Un planeta parte con la velocidad justa para trazar un círculo en torno a su estrella. Solo actúa la gravedad.</translation>
    </message>
    <message>
        <source>Let it fall into the star.</source>
        <translation>Dejarlo caer en la estrella.</translation>
    </message>
    <message>
        <source>Its error points outward: a straight step along the tangent always lands outside the circle.</source>
        <translation>Su error apunta hacia fuera: un paso recto por la tangente siempre cae fuera del círculo.</translation>
    </message>
    <message>
        <source>Keep it on the circle.</source>
        <translation>Mantenerlo en el círculo.</translation>
    </message>
    <message>
        <source>Each straight step along the tangent lands outside the circle, and these errors add up.</source>
        <translation>Cada paso recto por la tangente cae fuera del círculo, y esos errores se acumulan.</translation>
    </message>
    <message>
        <source>Send it spiralling outward.</source>
        <translation>Alejarlo en espiral.</translation>
    </message>
    <message>
        <source>Each straight step along the tangent lands a little outside the circle.</source>
        <translation>Cada paso recto por la tangente cae un poco fuera del círculo.</translation>
    </message>
    <message>
        <source>**Angular momentum** is distance from the star times sideways speed. A pull towards the star cannot change it, so
the chart should be flat.</source>
        <translation>El **momento angular** es la distancia a la estrella por la velocidad transversal. La atracción de la estrella no puede cambiarlo: la gráfica debería ser plana.</translation>
    </message>
    <message>
        <source>Explicit Euler has added {angular_momentum1/true_angular_momentum - 1:%}. Symplectic Euler keeps it to round-off,
and so does Verlet, which comes next.</source>
        <translation>Euler explícito ha añadido un {angular_momentum1/true_angular_momentum - 1:%}. Euler simpléctico lo conserva salvo redondeo, igual que Verlet, que viene ahora.</translation>
    </message>
    <message>
        <source>Now Verlet, on an ellipse. The true planet retraces this one curve for ever. Watch the energy as the planet swings
round the star.</source>
        <translation>Ahora Verlet, en una elipse. El planeta real repite esta misma curva para siempre. Observa la energía mientras el planeta rodea la estrella.</translation>
    </message>
    <message>
        <source>The energy is off by up to {max_energy_error_size1:%}, but comes back at every close pass. The error does not
build up. So far, so good.</source>
        <translation>La energía se desvía hasta un {max_energy_error_size1:%}, pero se recupera en cada acercamiento. El error no se acumula. Hasta aquí, todo bien.</translation>
    </message>
    <message>
        <source>Verlet keeps the energy in a band, and the angular momentum exactly. Let it run for {t/period:n} laps.</source>
        <translation>Verlet mantiene la energía en una banda, y el momento angular, exacto. Déjalo dar {t/period:n} vueltas.</translation>
    </message>
    <message>
        <source>What will the path look like?</source>
        <translation>¿Cómo será la trayectoria?</translation>
    </message>
    <message>
        <source>The ellipse keeps its size, but has turned {abs(precession1)*180/pi:n}°. This turning is **precession**. The method
made it up: the true orbit has none.</source>
        <translation>La elipse conserva su tamaño, pero ha girado {abs(precession1)*180/pi:n}°. Este giro es la **precesión**. La inventó el método: la órbita real no la tiene.</translation>
    </message>
    <message>
        <source>The same ellipse, again and again.</source>
        <translation>La misma elipse, una y otra vez.</translation>
    </message>
    <message>
        <source>Energy and angular momentum fix the ellipse&apos;s size and shape, but not which way it points.</source>
        <translation>La energía y el momento angular fijan el tamaño y la forma de la elipse, no su orientación.</translation>
    </message>
    <message>
        <source>An ellipse that slowly turns.</source>
        <translation>Una elipse que gira despacio.</translation>
    </message>
    <message>
        <source>Its size and shape are held. Nothing holds its direction.</source>
        <translation>Tamaño y forma quedan fijos. Nada fija su orientación.</translation>
    </message>
    <message>
        <source>An ellipse that slowly grows.</source>
        <translation>Una elipse que crece despacio.</translation>
    </message>
    <message>
        <source>A larger ellipse needs more energy, and Verlet&apos;s stays in its band.</source>
        <translation>Una elipse mayor requiere más energía, y la de Verlet no sale de su banda.</translation>
    </message>
    <message>
        <source>Is that turning physics, or the step? There is a simple test. The right pane takes steps half as long.</source>
        <translation>¿Ese giro se debe a la física o al paso? Hay una prueba sencilla. El panel derecho da pasos la mitad de largos.</translation>
    </message>
    <message>
        <source>The turn falls from {abs(precession1)*180/pi:n}° to {abs(precession2)*180/pi:n}°, about a quarter. An effect that
shrinks with the step belongs to the method.</source>
        <translation>El giro baja de {abs(precession1)*180/pi:n}° a {abs(precession2)*180/pi:n}°, cerca de la cuarta parte. Un efecto que disminuye con el paso es cosa del método.</translation>
    </message>
    <message>
        <source>A circle has no direction to turn. Here Verlet follows one, with h = {h1}, beside the dashed true planet.</source>
        <translation>Un círculo no tiene orientación que girar. Aquí Verlet sigue uno, con h = {h1}, junto al planeta real, de trazos.</translation>
    </message>
    <message>
        <source>After about {t/period:n} laps, where is Verlet&apos;s planet?</source>
        <translation>Tras unas {t/period:n} vueltas, ¿dónde está el planeta de Verlet?</translation>
    </message>
    <message>
        <source>It is **{-phase_error1*180/pi:n}° behind**, with its energy right to {max_energy_error_size1:%}. This lag along the
path is the **phase error**.</source>
        <translation>Va **{-phase_error1*180/pi:n}° por detrás**, con un error de energía de solo {max_energy_error_size1:%}. Este retraso en la trayectoria es el **error de fase**.</translation>
    </message>
    <message>
        <source>On the far side of the star.</source>
        <translation>Al otro lado de la estrella.</translation>
    </message>
    <message>
        <source>Each lap takes slightly too long, and the delays add up.</source>
        <translation>Cada vuelta tarda un poco de más, y los retrasos se suman.</translation>
    </message>
    <message>
        <source>Next to the true planet.</source>
        <translation>Junto al planeta real.</translation>
    </message>
    <message>
        <source>Keeping energy holds it near the right path. That says nothing about when it arrives.</source>
        <translation>Conservar la energía lo mantiene cerca de la ruta correcta, pero no dice cuándo llega.</translation>
    </message>
    <message>
        <source>Far outside the circle.</source>
        <translation>Muy fuera del círculo.</translation>
    </message>
    <message>
        <source>That would take energy. Verlet&apos;s large error is along the path, not across it.</source>
        <translation>Eso requeriría energía. El gran error de Verlet es a lo largo de la ruta, no transversal.</translation>
    </message>
    <message>
        <source>Run as long again. The energy stays in its band, while the lag doubles to a whole lap. Try a what-if: does a shorter frame stop the lag, or only slow it?</source>
        <translation>Simula otro tanto. La energía sigue en su banda, pero el retraso se duplica: una vuelta entera. Prueba: ¿un fotograma más corto elimina el retraso o solo lo frena?</translation>
    </message>
    <message>
        <source>**A symplectic method keeps an orbit&apos;s size, but not its direction or its timetable.**</source>
        <translation>**Un método simpléctico conserva el tamaño de una órbita, pero no su orientación ni su horario.**</translation>
    </message>
    <message>
        <source>Order, cost and round-off, and when Verlet is worth it</source>
        <translation>Orden, costo y redondeo, y cuándo conviene Verlet</translation>
    </message>
    <message>
        <source>What does halving the step do to the error?</source>
        <translation>¿Qué le pasa al error con la mitad del paso?</translation>
    </message>
    <message>
        <source>The error falls from {distance1} to {distance2}: **{distance1/distance2:2} times** smaller, for twice the work.</source>
        <translation>El error baja de {distance1} a {distance2}: **{distance1/distance2:2} veces** menor, con el doble de trabajo.</translation>
    </message>
    <message>
        <source>It halves it.</source>
        <translation>Baja a la mitad.</translation>
    </message>
    <message>
        <source>That is true of the Euler methods. Verlet&apos;s error goes as h².</source>
        <translation>Eso vale para los métodos de Euler. El error de Verlet va como h².</translation>
    </message>
    <message>
        <source>It cuts it to a quarter.</source>
        <translation>Baja a la cuarta parte.</translation>
    </message>
    <message>
        <source>Verlet&apos;s error goes as h², and a half squared is a quarter.</source>
        <translation>El error de Verlet va como h², y un medio al cuadrado es un cuarto.</translation>
    </message>
    <message>
        <source>Nothing: twice the steps, twice the mistakes.</source>
        <translation>Nada: doble de pasos, doble de errores.</translation>
    </message>
    <message>
        <source>There are twice as many, but each is about eight times smaller.</source>
        <translation>Hay el doble, pero cada uno es unas ocho veces menor.</translation>
    </message>
    <message>
        <source>The solid lines repeat that test for three methods. On logarithmic axes, an error that goes as a power of h is a
straight line. Its slope is the method&apos;s **order**.</source>
        <translation>Las líneas continuas repiten esa prueba con tres métodos. En ejes logarítmicos, un error que va como una potencia de h es una recta. Su pendiente es el **orden** del método.</translation>
    </message>
    <message>
        <source>From the top: symplectic Euler has order {slope1:n}, Verlet {slope2:n}, and RK4, the classical Runge–Kutta method, {slope3:n}. Steeper is better, but at what price?</source>
        <translation>Desde arriba: Euler simpléctico tiene orden {slope1:n}; Verlet, {slope2:n}; y RK4, el Runge–Kutta clásico, {slope3:n}. Más pendiente es mejor, pero ¿a qué precio?</translation>
    </message>
    <message>
        <source>How many new forces does each step need?</source>
        <translation>¿Cuántas fuerzas nuevas necesita cada paso?</translation>
    </message>
    <message>
        <source>Written: {evaluations1:n}. Needed: **{cost1:n}**. The force that ends one step begins the next, so a program can keep
it. That works whenever the force ignores velocity.</source>
        <translation>Escritas: {evaluations1:n}. Necesarias: **{cost1:n}**. La fuerza que cierra un paso abre el siguiente, así que un programa puede guardarla. Vale siempre que la fuerza no dependa de la velocidad.</translation>
    </message>
    <message>
        <source>Two: one for each call.</source>
        <translation>Dos: una por llamada.</translation>
    </message>
    <message>
        <source>As written, yes. But the second call is at the very place where the next step starts.</source>
        <translation>Tal como está escrito, sí. Pero la segunda llamada se hace justo donde empieza el paso siguiente.</translation>
    </message>
    <message>
        <source>One.</source>
        <translation>Una.</translation>
    </message>
    <message>
        <source>The first call only repeats the last call of the step before.</source>
        <translation>La primera llamada solo repite la última del paso anterior.</translation>
    </message>
    <message>
        <source>A fair race gives everyone {cost3:n} forces a frame. That buys RK4 one step, and the others {substeps2:n} each.</source>
        <translation>Una carrera justa da a todos {cost3:n} fuerzas por fotograma. A RK4 le alcanza para un paso, y a los demás, para {substeps2:n}.</translation>
    </message>
    <message>
        <source>For the same work, Verlet&apos;s worst error is **{max_distance1/max_distance2:2} times** smaller than symplectic Euler&apos;s.
RK4&apos;s is smaller still.</source>
        <translation>Con igual trabajo, el peor error de Verlet es **{max_distance1/max_distance2:2} veces** menor que el de Euler simpléctico. El de RK4 es aún menor.</translation>
    </message>
    <message>
        <source>RK4 wins the sprint. Now the marathon: {t/period:n} swings on the same budget. RK4 is not symplectic, so nothing holds its energy.</source>
        <translation>RK4 gana los cien metros. Ahora el maratón: {t/period:n} oscilaciones al mismo costo. RK4 no es simpléctico, así que nada sujeta su energía.</translation>
    </message>
    <message>
        <source>RK4 has **lost {-energy_error3:%}** of the energy. Verlet is still within {max_energy_error_size2:%}, and symplectic
Euler within {max_energy_error_size1:%}.</source>
        <translation>RK4 ha **perdido el {-energy_error3:%}** de la energía. Verlet no se desvía más del {max_energy_error_size2:%}, ni Euler simpléctico más del {max_energy_error_size1:%}.</translation>
    </message>
    <message>
        <source>Games and GPUs mostly use **float32** numbers, which hold about seven digits. Shrink Verlet&apos;s step again and again.</source>
        <translation>Los juegos y las GPU suelen usar números **float32**, de unos siete dígitos. Reduce el paso de Verlet una y otra vez.</translation>
    </message>
    <message>
        <source>In float32, what does the error do?</source>
        <translation>En float32, ¿qué hace el error?</translation>
    </message>
    <message>
        <source>Every step rounds its result: that is **round-off**. In float32 (dashed) the error gets no lower than {best_single1:1}.
In float64, with more digits, it goes on to {best_double1:1}.</source>
        <translation>Cada paso redondea su resultado: es el **error de redondeo**. En float32 (a trazos) el error no baja de {best_single1:1}. En float64, con más dígitos, llega hasta {best_double1:1}.</translation>
    </message>
    <message>
        <source>It stops falling: there is a floor.</source>
        <translation>Deja de bajar: hay un mínimo.</translation>
    </message>
    <message>
        <source>Past that point, shorter steps only mean more roundings.</source>
        <translation>A partir de ahí, pasos más cortos solo traen más redondeos.</translation>
    </message>
    <message>
        <source>It keeps falling as h².</source>
        <translation>Sigue bajando como h².</translation>
    </message>
    <message>
        <source>The method&apos;s own error does. But every extra step adds a rounding, and those take over.</source>
        <translation>El error propio del método, sí. Pero cada paso extra añade un redondeo, y estos acaban dominando.</translation>
    </message>
    <message>
        <source>Error against work. RK4, the lowest line, suits precise runs. Verlet, in the middle, suits long ones that must keep
their energy. Try a what-if: what does damping do to Verlet&apos;s cost?</source>
        <translation>Error frente a trabajo. RK4, la línea inferior, sirve para simulaciones precisas. Verlet, en medio, para las largas que deben conservar la energía. Prueba: ¿cómo afecta el amortiguamiento al costo de Verlet?</translation>
    </message>
    <message>
        <source>**When the force ignores velocity, Verlet gives second order for the price of Euler.**</source>
        <translation>**Si la fuerza no depende de la velocidad, Verlet da segundo orden al precio de Euler.**</translation>
    </message>
    <message>
        <source>Breaking the good methods: stiffness and drag</source>
        <translation>Romper los buenos métodos: rigidez y arrastre</translation>
    </message>
    <message>
        <source>A **stiff** spring swings fast compared with the step. The measure is **ωh**, the radians of swing in one step,
where ω = √(k/mass). Here k = {k}, so ωh = {sqrt(k/mass)*h1}.</source>
        <translation>Un resorte **rígido** oscila rápido en comparación con el paso. La medida es **ωh**, los radianes de oscilación por paso, con ω = √(k/mass). Aquí k = {k}, así que ωh = {sqrt(k/mass)*h1}.</translation>
    </message>
    <message>
        <source>Stiffen it a little, to k = {k}. Now ωh = {sqrt(k/mass)*h1:4}. Both methods are symplectic, and Verlet is second order.</source>
        <translation>Sube un poco la rigidez, a k = {k}. Ahora ωh = {sqrt(k/mass)*h1:4}. Ambos métodos son simplécticos, y Verlet es de segundo orden.</translation>
    </message>
    <message>
        <source>Which of them survives?</source>
        <translation>¿Cuál de ellos sobrevive?</translation>
    </message>
    <message>
        <source>Both explode: each step multiplies the swing by {growth2}. They share a **stability limit**, ωh = {stability_limit2:2},
beyond which every step overshoots further.</source>
        <translation>Explotan: la amplitud crece ×{growth2} por paso. Comparten un **límite de estabilidad**, ωh = {stability_limit2:2}, y lo han pasado.</translation>
    </message>
    <message>
        <source>Both: symplectic methods cannot explode.</source>
        <translation>Ambos: lo simpléctico no explota.</translation>
    </message>
    <message>
        <source>They keep area. A patch can keep its area while it is stretched without end.</source>
        <translation>Conservan el área. Una región puede conservarla mientras se estira sin fin.</translation>
    </message>
    <message>
        <source>Order tells you about short steps. It is no protection against long ones.</source>
        <translation>El orden habla de los pasos cortos. No protege contra los largos.</translation>
    </message>
    <message>
        <source>Neither.</source>
        <translation>Ninguno.</translation>
    </message>
    <message>
        <source>The limit is a cliff, and both have just stepped over it.</source>
        <translation>El límite es un precipicio, y ambos acaban de caer por él.</translation>
    </message>
    <message>
        <source>A **stability map** is red where swings grow: ωh runs across, and drag upward. The marker is our spring. On the right,
Verlet takes {substeps2:n} substeps.</source>
        <translation>Un **mapa de estabilidad** es rojo donde la oscilación crece: ωh en horizontal, arrastre en vertical. El marcador es nuestro resorte. A la derecha, Verlet da {substeps2:n} subpasos.</translation>
    </message>
    <message>
        <source>Substeps bring ωh down to {sqrt(k/mass)*h2}, back inside the limit. Growth per step falls from {growth1} to {growth2}: the spring is rescued.</source>
        <translation>Los subpasos bajan ωh a {sqrt(k/mass)*h2}, de nuevo dentro del límite. El crecimiento por paso cae de {growth1} a {growth2}: el resorte se salva.</translation>
    </message>
    <message>
        <source>Now a soft spring with **drag**, a force against the velocity. Verlet&apos;s second force, `a1`, needs the new
velocity before it is known. The left rule uses the old `v`; the right predicts it.</source>
        <translation>Ahora, un resorte blando con **arrastre**, una fuerza opuesta a la velocidad. La segunda fuerza de Verlet, `a1`, necesita la velocidad nueva antes de conocerla. La regla izquierda usa la `v` vieja; la derecha predice la nueva.</translation>
    </message>
    <message>
        <source>The two swings look alike, but the left one is **{distance1/distance2:2} times** further from the exact solution.</source>
        <translation>Las dos oscilaciones se parecen, pero la izquierda está **{distance1/distance2:2} veces** más lejos de la solución exacta.</translation>
    </message>
    <message>
        <source>Old velocity</source>
        <translation>Velocidad vieja</translation>
    </message>
    <message>
        <source>Many tutorials print the rule with the old velocity. Without drag it is exactly Verlet, and second order.</source>
        <translation>Muchos tutoriales dan la regla con la velocidad vieja. Sin arrastre es exactamente Verlet, y de segundo orden.</translation>
    </message>
    <message>
        <source>What is its order with drag?</source>
        <translation>¿Qué orden tiene con arrastre?</translation>
    </message>
    <message>
        <source>Its slope is **{slope1:n}**, like Euler&apos;s. Taking the second force at the predicted velocity, `v + a0*h`, restores a
slope of {slope2:n}.</source>
        <translation>Su pendiente es **{slope1:n}**, como la de Euler. Evaluar la segunda fuerza con la velocidad predicha, `v + a0*h`, recupera la pendiente {slope2:n}.</translation>
    </message>
    <message>
        <source>First order.</source>
        <translation>Primer orden.</translation>
    </message>
    <message>
        <source>The old velocity is a whole step out of date, so the drag is always late.</source>
        <translation>La velocidad vieja lleva un paso de retraso, así que el arrastre siempre llega tarde.</translation>
    </message>
    <message>
        <source>Still second order: it is Verlet.</source>
        <translation>Aún segundo orden: es Verlet.</translation>
    </message>
    <message>
        <source>Only while the force ignores velocity. Here the drag comes from a velocity one step out of date.</source>
        <translation>Solo si la fuerza no depende de la velocidad. Aquí el arrastre usa una velocidad con un paso de retraso.</translation>
    </message>
    <message>
        <source>None: shorter steps no longer help.</source>
        <translation>Ninguno: acortar el paso ya no ayuda.</translation>
    </message>
    <message>
        <source>They still help, but halving the step now only halves the error.</source>
        <translation>Sí ayuda, pero ahora la mitad del paso solo da la mitad del error.</translation>
    </message>
    <message>
        <source>Put the soft spring in treacle: damping = {damping}. Drag only removes energy, and ωh is just {sqrt(k/mass)*h1}.</source>
        <translation>Mete el resorte blando en miel: amortiguamiento = {damping}. El arrastre solo quita energía, y ωh es apenas {sqrt(k/mass)*h1}.</translation>
    </message>
    <message>
        <source>What does symplectic Euler do?</source>
        <translation>¿Qué hace Euler simpléctico?</translation>
    </message>
    <message>
        <source>Drag should slow the body. But one step of it takes away {damping*h1/mass:2} times the velocity, so the body **reverses,
faster than before**.</source>
        <translation>El arrastre debería frenar el cuerpo. Pero en un paso le quita {damping*h1/mass:2} veces su velocidad, así que el cuerpo **retrocede, más rápido que antes**.</translation>
    </message>
    <message>
        <source>It creeps gently to rest.</source>
        <translation>Llega suavemente al reposo.</translation>
    </message>
    <message>
        <source>The true spring does. The simulated drag pushes at full strength for a whole step, and overshoots.</source>
        <translation>El resorte real, sí. El arrastre simulado empuja con toda su fuerza un paso entero, y se pasa.</translation>
    </message>
    <message>
        <source>It explodes.</source>
        <translation>Explota.</translation>
    </message>
    <message>
        <source>Strong drag is a kind of stiffness too.</source>
        <translation>Un arrastre fuerte es otra forma de rigidez.</translation>
    </message>
    <message>
        <source>It sticks where it is.</source>
        <translation>Se queda donde está.</translation>
    </message>
    <message>
        <source>Stopping the body takes less than one step of this drag. The rest throws it backwards.</source>
        <translation>Este arrastre detiene el cuerpo en menos de un paso. El resto lo lanza hacia atrás.</translation>
    </message>
    <message>
        <source>Drag sets its own limit: h must be below about 2·mass/damping, here {2*mass/damping:2}. On the right, h = {h2}.
Try a what-if: how much damping breaks that pane too?</source>
        <translation>El arrastre impone su límite: h debe ser menor que unos 2·masa/amortiguamiento, aquí {2*mass/damping:2}. A la derecha, h = {h2}. Prueba: ¿cuánto amortiguamiento rompe también ese panel?</translation>
    </message>
    <message>
        <source>**The fastest thing in the scene sets the step, whether it is a spring or a drag.**</source>
        <translation>**Lo más rápido de la escena determina el paso, sea un resorte o un arrastre.**</translation>
    </message>
    <message>
        <source>Fix your time step</source>
        <translation>Fija tu paso de tiempo</translation>
    </message>
    <message>
        <source>One game on two displays, at {1/h1:n} and {1/h2:n} Hz. Each takes a **variable step**: as long as its last frame took.</source>
        <translation>Un juego en dos pantallas, a {1/h1:n} y {1/h2:n} Hz. Cada una usa un **paso variable**: lo que duró su último fotograma.</translation>
    </message>
    <message>
        <source>After {t} seconds, do the players see the same orbit?</source>
        <translation>Tras {t} segundos, ¿ven los jugadores la misma órbita?</translation>
    </message>
    <message>
        <source>Both simulated {simulated_time1} seconds, yet the planets are {sqrt((x1 - x2)^2 + (y1 - y2)^2):2} starting radii
apart. The display has become part of the physics.</source>
        <translation>Ambas simularon {simulated_time1} segundos, pero los planetas distan {sqrt((x1 - x2)^2 + (y1 - y2)^2):2} radios iniciales. La pantalla ha pasado a formar parte de la física.</translation>
    </message>
    <message>
        <source>Yes: the same time has passed.</source>
        <translation>Sí: ha pasado el mismo tiempo.</translation>
    </message>
    <message>
        <source>The time is the same. The error depends on the step, and the steps differ.</source>
        <translation>El tiempo es el mismo. El error depende del paso, y los pasos difieren.</translation>
    </message>
    <message>
        <source>No: the faster display runs time faster.</source>
        <translation>No: la pantalla rápida acelera el tiempo.</translation>
    </message>
    <message>
        <source>It takes more steps, but shorter ones. The clocks agree; the errors do not.</source>
        <translation>Da más pasos, pero más cortos. Los relojes coinciden; los errores, no.</translation>
    </message>
    <message>
        <source>No: same time, different orbits.</source>
        <translation>No: mismo tiempo, órbitas distintas.</translation>
    </message>
    <message>
        <source>A different step makes a different error.</source>
        <translation>Un paso distinto produce un error distinto.</translation>
    </message>
    <message>
        <source>The cure is a **fixed step**. Both games now use h = 1/{1/h1:n} s, and each displayed frame takes as many steps as are due.</source>
        <translation>La cura es un **paso fijo**. Ahora ambos juegos usan h = 1/{1/h1:n} s, y cada fotograma mostrado da los pasos que haya pendientes.</translation>
    </message>
    <message>
        <source>After {steps1:n} steps each, the states agree **to the last bit**. Explicit Euler still drifts, but it drifts alike for everyone.</source>
        <translation>Tras {steps1:n} pasos cada uno, los estados coinciden **hasta el último bit**. Euler explícito aún tiene deriva, pero es la misma para todos.</translation>
    </message>
    <message>
        <source>How many steps are due? An **accumulator** keeps count. Real time pours in, each step takes {h1*1000} ms out, and the
remainder waits for the next frame. Here it is in slow motion.</source>
        <translation>¿Cuántos pasos hay pendientes? Un **acumulador** lleva la cuenta. Entra tiempo real, cada paso saca {h1*1000} ms y el resto espera al siguiente fotograma. Aquí lo ves a cámara lenta.</translation>
    </message>
    <message>
        <source>In {t*1000:n} ms it has paid for {steps1:n} steps. No time is lost: the other {accumulator1:n} ms are still in the accumulator.</source>
        <translation>En {t*1000:n} ms ha pagado {steps1:n} pasos. No se pierde tiempo: los otros {accumulator1:n} ms siguen en el acumulador.</translation>
    </message>
    <message>
        <source>Now a slow computer: each step takes a little longer to compute than the {h1*1000:2} ms that it simulates.</source>
        <translation>Ahora, un equipo lento: calcular cada paso tarda algo más que los {h1*1000:2} ms que simula.</translation>
    </message>
    <message>
        <source>What happens to the frame rate?</source>
        <translation>¿Qué pasa con la tasa de fotogramas?</translation>
    </message>
    <message>
        <source>This is the **spiral of death**. After {t} seconds, a single frame needs {steps_in_frame1:n} steps, and the next will
need more.</source>
        <translation>Es la **espiral de la muerte**. Tras {t} segundos, un solo fotograma necesita {steps_in_frame1:n} pasos, y el siguiente necesitará más.</translation>
    </message>
    <message>
        <source>It drops a little, then holds.</source>
        <translation>Baja un poco y se estabiliza.</translation>
    </message>
    <message>
        <source>It cannot settle: a longer frame owes more steps, and more steps make a longer frame.</source>
        <translation>No puede estabilizarse: un fotograma más largo debe más pasos, y más pasos lo alargan.</translation>
    </message>
    <message>
        <source>It falls without end.</source>
        <translation>Cae sin fin.</translation>
    </message>
    <message>
        <source>A long frame owes more steps, which make the next frame longer still.</source>
        <translation>Un fotograma largo debe más pasos, que alargan aún más el siguiente.</translation>
    </message>
    <message>
        <source>Break the spiral with a **cap**: a limit on the steps in one frame. The same slow computer runs both panes.</source>
        <translation>Rompe la espiral con un **tope**: un límite de pasos por fotograma. El mismo equipo lento ejecuta ambos paneles.</translation>
    </message>
    <message>
        <source>With at most {max_steps_in_frame2:n} steps a frame, the picture keeps moving. The price is slow motion:
{simulated_time2:2} seconds simulated in {t}.</source>
        <translation>Con un máximo de {max_steps_in_frame2:n} pasos por fotograma, la imagen sigue moviéndose. El precio es la cámara lenta: {simulated_time2:2} segundos simulados en {t}.</translation>
    </message>
    <message>
        <source>No cap</source>
        <translation>Sin tope</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Tope</translation>
    </message>
    <message>
        <source>A fast computer freezes briefly. Both loops are capped. The left keeps the **backlog**, the time still owed; the right drops it.</source>
        <translation>Un equipo rápido se bloquea un momento. Ambos bucles tienen tope. El izquierdo guarda el **atraso**, el tiempo que aún debe; el derecho lo descarta.</translation>
    </message>
    <message>
        <source>What does the left one do after the freeze?</source>
        <translation>¿Qué hace el izquierdo tras el bloqueo?</translation>
    </message>
    <message>
        <source>It races at **{max_apparent_speed1:2} times** normal speed until the backlog is paid. The right one gives up
{t - simulated_time2:2} seconds and carries on. A cap alone is not enough.</source>
        <translation>Corre a **{max_apparent_speed1:2} veces** la velocidad normal hasta saldar el atraso. El derecho renuncia a {t - simulated_time2:2} segundos y continúa. El tope solo no basta.</translation>
    </message>
    <message>
        <source>It races to catch up.</source>
        <translation>Corre para ponerse al día.</translation>
    </message>
    <message>
        <source>The cap only spreads the debt over many frames.</source>
        <translation>El tope solo reparte la deuda en muchos fotogramas.</translation>
    </message>
    <message>
        <source>It carries on normally: it has a cap.</source>
        <translation>Sigue con normalidad: tiene un tope.</translation>
    </message>
    <message>
        <source>The cap limits each frame. The debt remains, so frame after frame runs at the cap.</source>
        <translation>El tope limita cada fotograma. La deuda sigue ahí, así que uno tras otro llegan al tope.</translation>
    </message>
    <message>
        <source>It jumps ahead in one frame.</source>
        <translation>Salta adelante en un fotograma.</translation>
    </message>
    <message>
        <source>Without a cap it would. With one, it pays in instalments.</source>
        <translation>Sin tope lo haría. Con él, paga a plazos.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Descarta</translation>
    </message>
    <message>
        <source>One flaw remains. At {1/h1:n} steps a second, some displayed frames get no step, and the motion stutters.
**Interpolation** draws the body between its last two states, as far along as the accumulator says.</source>
        <translation>Queda un defecto. A {1/h1:n} pasos por segundo, algunos fotogramas no reciben ningún paso, y el movimiento da tirones. La **interpolación** dibuja el cuerpo entre sus dos últimos estados, donde indique el acumulador.</translation>
    </message>
    <message>
        <source>Smooth, for one step of delay, with the physics untouched. **Fix the step, cap the steps, drop the backlog, interpolate the picture.**</source>
        <translation>Fluido, a cambio de un paso de retardo y sin tocar la física. **Fija el paso, pon tope a los pasos, descarta el atraso, interpola la imagen.**</translation>
    </message>
    <message>
        <source>Latest state</source>
        <translation>Último estado</translation>
    </message>
    <message>
        <source>Interpolated</source>
        <translation>Interpolado</translation>
    </message>
    <message>
        <source>A million particles</source>
        <translation>Un millón de partículas</translation>
    </message>
    <message>
        <source>A **swarm** runs one rule from many starts at once. Each dot is a pendulum, with its angle across and its velocity up.
Together they form a patch.</source>
        <translation>Un **enjambre** ejecuta una regla desde muchos inicios a la vez. Cada punto es un péndulo, con su ángulo en horizontal y su velocidad en vertical. Juntos forman una región.</translation>
    </message>
    <message>
        <source>That was {particles:n} pendulums a pane. Explicit Euler has swollen the patch to **{area1} times** its area.
Symplectic Euler has only bent it.</source>
        <translation>Eran {particles:n} péndulos por panel. Euler explícito ha inflado la región hasta **{area1} veces** su área. Euler simpléctico solo la ha curvado.</translation>
    </message>
    <message>
        <source>Stay with symplectic Euler. Wide swings take longer than narrow ones, so the patch will wind into a spiral.</source>
        <translation>Sigamos con Euler simpléctico. Las oscilaciones amplias tardan más que las pequeñas, así que la región se enrollará en espiral.</translation>
    </message>
    <message>
        <source>What happens to its area?</source>
        <translation>¿Qué le pasa a su área?</translation>
    </message>
    <message>
        <source>The patch is now a long, thin thread, yet it still has **{area1:%}** of its first area. The true motion keeps area too.</source>
        <translation>La región es ya un hilo largo y fino, pero aún tiene el **{area1:%}** de su área inicial. El movimiento real también conserva el área.</translation>
    </message>
    <message>
        <source>It grows as the patch spreads.</source>
        <translation>Crece al extenderse la región.</translation>
    </message>
    <message>
        <source>It reaches further, but the gaps between the turns are empty.</source>
        <translation>Llega más lejos, pero los huecos entre las vueltas están vacíos.</translation>
    </message>
    <message>
        <source>The patch gets thinner exactly as fast as it gets longer.</source>
        <translation>La región se afina justo al mismo ritmo al que se alarga.</translation>
    </message>
    <message>
        <source>It thins, but lengthens to match. Shrinking would take drag.</source>
        <translation>Se afina, pero se alarga igual. Para menguar haría falta arrastre.</translation>
    </message>
    <message>
        <source>A planet&apos;s ring. A particle counts as **escaped** while it is over twice as far out as it began.</source>
        <translation>Un anillo planetario. Una partícula cuenta como **escapada** mientras esté a más del doble de su distancia inicial.</translation>
    </message>
    <message>
        <source>How much of the ring will explicit Euler lose?</source>
        <translation>¿Qué parte del anillo perderá Euler explícito?</translation>
    </message>
    <message>
        <source>Of {particles:n} particles, explicit Euler has lost **{escaped1:%}**. Symplectic Euler, with the same step and cost, has lost {escaped2:%}.</source>
        <translation>De {particles:n} partículas, Euler explícito ha perdido el **{escaped1:%}**. Euler simpléctico, con igual paso y costo, ha perdido el {escaped2:%}.</translation>
    </message>
    <message>
        <source>None: the errors average out.</source>
        <translation>Nada: los errores se compensan.</translation>
    </message>
    <message>
        <source>Only errors of both signs cancel. Here every particle errs outward.</source>
        <translation>Solo se cancelan errores de signo opuesto. Aquí todas se desvían hacia fuera.</translation>
    </message>
    <message>
        <source>A few from the outer edge.</source>
        <translation>Un poco del borde exterior.</translation>
    </message>
    <message>
        <source>Every particle gains energy, wherever it starts. The whole ring moves out.</source>
        <translation>Toda partícula gana energía, empiece donde empiece. El anillo entero se expande.</translation>
    </message>
    <message>
        <source>Practically all of it.</source>
        <translation>Prácticamente todo.</translation>
    </message>
    <message>
        <source>More particles do not dilute a bias. They all share it.</source>
        <translation>Más partículas no diluyen un sesgo. Todas lo comparten.</translation>
    </message>
    <message>
        <source>A game&apos;s fountain: gravity, a little drag and a floor. The same two methods drive it. Can you tell them apart?</source>
        <translation>La fuente de un juego: gravedad, algo de arrastre y un suelo. La mueven los mismos dos métodos. ¿Puedes distinguirlos?</translation>
    </message>
    <message>
        <source>Their mean energies differ by only {abs(mean_energy1/mean_energy2 - 1):%}. These drops do not swing or orbit, and each
soon dies, so errors have little time to grow.</source>
        <translation>Sus energías medias solo difieren un {abs(mean_energy1/mean_energy2 - 1):%}. Estas gotas no oscilan ni orbitan, y duran poco, así que los errores apenas tienen tiempo de crecer.</translation>
    </message>
    <message>
        <source>Now the game hangs, and hands the physics **one huge step** to make up the time. We watch from far away.</source>
        <translation>Ahora el juego se bloquea y le pasa a la física **un paso enorme** para recuperar el tiempo. Miramos desde lejos.</translation>
    </message>
    <message>
        <source>The step ended deep underground, and the bounce threw the fountain skyward. The marked drop should be on the floor. It is **{y1:n} m** up.</source>
        <translation>El paso acabó muy bajo tierra, y el rebote lanzó la fuente al cielo. La gota marcada debería estar en el suelo. Está a **{y1:n} m** de altura.</translation>
    </message>
    <message>
        <source>A common guard is a **speed cap**: no particle may exceed {speed_cap} m/s. Here comes the same huge step.</source>
        <translation>Una defensa común es el **tope de velocidad**: ninguna partícula puede superar {speed_cap} m/s. Ahí va el mismo paso enorme.</translation>
    </message>
    <message>
        <source>Does the cap save the fountain?</source>
        <translation>¿Salva el tope a la fuente?</translation>
    </message>
    <message>
        <source>The top speed is only {top_speed1:n} m/s, yet the marked drop is **{y1:n} m** up. A capped speed times a huge step is still a huge jump.</source>
        <translation>La velocidad máxima es solo {top_speed1:n} m/s, pero la gota marcada está a **{y1:n} m** de altura. Aun con tope, un paso enorme sigue dando un salto enorme.</translation>
    </message>
    <message>
        <source>No: the drops still end up far off.</source>
        <translation>No: las gotas siguen acabando muy lejos.</translation>
    </message>
    <message>
        <source>The cap limits `v`, but the jump is `v*h`.</source>
        <translation>El tope limita `v`, pero el salto es `v*h`.</translation>
    </message>
    <message>
        <source>Yes: nothing can go too fast.</source>
        <translation>Sí: nada irá demasiado rápido.</translation>
    </message>
    <message>
        <source>Nothing does. But the jump is `v*h`, and nothing limits `h`.</source>
        <translation>Y así es. Pero el salto es `v*h`, y nada limita `h`.</translation>
    </message>
    <message>
        <source>Limit the step, not just the speed, and choose a method whose errors do not pile up. Try a what-if: can substeps save the left ring, or only delay its end?</source>
        <translation>Limita el paso, no solo la velocidad, y elige un método cuyos errores no se acumulen. Prueba: ¿pueden los subpasos salvar el anillo izquierdo, o solo retrasan su fin?</translation>
    </message>
    <message>
        <source>**More particles never average a method&apos;s bias away. They only make it visible.**</source>
        <translation>**Promediar más partículas nunca elimina el sesgo de un método. Solo lo hace visible.**</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Deslizamiento</translation>
    </message>
    <message>
        <source>Störmer</source>
        <translation>Störmer</translation>
    </message>
    <message>
        <source>The Verlet of game programmers: the next position comes from this one and the one before. The velocity is worked out afterwards.</source>
        <translation>El Verlet de los programadores de juegos: la siguiente posición sale de esta y de la anterior. La velocidad se calcula después.</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation>Salto de rana</translation>
    </message>
    <message>
        <source>The velocity u runs half a step ahead of the position, and each leaps over the other. v is u brought back to the time of x.</source>
        <translation>La velocidad u va medio paso por delante de la posición, y cada una salta sobre la otra. v es u llevada al instante de x.</translation>
    </message>
    <message>
        <source>Beeman</source>
        <translation>Beeman</translation>
    </message>
    <message>
        <source>It remembers the force of the step before. Its positions are Verlet&apos;s, and its velocities keep the energy closer.</source>
        <translation>Recuerda la fuerza del paso anterior. Sus posiciones son las de Verlet, y sus velocidades mantienen mejor la energía.</translation>
    </message>
    <message>
        <source>Heun</source>
        <translation>Heun</translation>
    </message>
    <message>
        <source>An Euler step gives a second slope at the end of the step, and the step is taken again with the mean of the two.</source>
        <translation>Un paso de Euler da una segunda pendiente al final del paso, y el paso se repite con la media de las dos.</translation>
    </message>
    <message>
        <source>Adams-Bashforth 2</source>
        <translation>Adams-Bashforth 2</translation>
    </message>
    <message>
        <source>It extends the line through this slope and the one before to the middle of the step: second order for one force a step.</source>
        <translation>Prolonga hasta la mitad del paso la recta que une esta pendiente y la anterior: segundo orden con una fuerza por paso.</translation>
    </message>
    <message>
        <source>Four Verlets</source>
        <translation>Cuatro Verlets</translation>
    </message>
    <message>
        <source>Four different rules go by the name of Verlet, or are its close kin. Their lines look nothing alike.</source>
        <translation>Cuatro reglas distintas llevan el nombre de Verlet o son parientes cercanas. Sus líneas no se parecen en nada.</translation>
    </message>
    <message>
        <source>Where are the four bodies after {frame:n} steps?</source>
        <translation>¿Dónde están los cuatro cuerpos tras {frame:n} pasos?</translation>
    </message>
    <message>
        <source>Each somewhere else.</source>
        <translation>Cada uno en un sitio distinto.</translation>
    </message>
    <message>
        <source>A little algebra turns each rule into the others.</source>
        <translation>Un poco de álgebra convierte cada regla en las otras.</translation>
    </message>
    <message>
        <source>All on the true motion.</source>
        <translation>Todos sobre el movimiento real.</translation>
    </message>
    <message>
        <source>They agree with each other, but all run ahead of the ghost.</source>
        <translation>Coinciden entre sí, pero todos se adelantan al fantasma.</translation>
    </message>
    <message>
        <source>All in one place, off the true motion.</source>
        <translation>Todos en un mismo sitio, fuera del movimiento real.</translation>
    </message>
    <message>
        <source>They even share their error.</source>
        <translation>Comparten hasta el error.</translation>
    </message>
    <message>
        <source>A `keep` line is **memory**: it is set once, and then carried from step to step. Störmer keeps the position before. Leapfrog keeps u, the velocity half a step ahead.</source>
        <translation>Una línea `keep` es **memoria**: se fija una vez y luego pasa de un paso al siguiente. Störmer guarda la posición anterior. El salto de rana guarda u, la velocidad medio paso por delante.</translation>
    </message>
    <message>
        <source>Either one says how far the next step goes, so both land on the same x.</source>
        <translation>Cualquiera de las dos dice cuánto avanza el paso siguiente, así que ambos llegan a la misma x.</translation>
    </message>
    <message>
        <source>Many programs keep only u, and call it v. The pane on the right does that. Its positions are still the same.</source>
        <translation>Muchos programas guardan solo u y la llaman v. Eso hace el panel de la derecha. Sus posiciones siguen siendo las mismas.</translation>
    </message>
    <message>
        <source>What does its energy chart show?</source>
        <translation>¿Qué muestra su gráfica de energía?</translation>
    </message>
    <message>
        <source>It **seems** to wobble by {max_energy_error_size2:%}, against {max_energy_error_size1:%}. The motion is the same: the energy mixes an x and a v from different moments.</source>
        <translation>**Parece** oscilar un {max_energy_error_size2:%}, frente a un {max_energy_error_size1:%}. El movimiento es el mismo: la energía mezcla una x y una v de instantes distintos.</translation>
    </message>
    <message>
        <source>The same curve.</source>
        <translation>La misma curva.</translation>
    </message>
    <message>
        <source>Energy needs v too, and u belongs to a later moment.</source>
        <translation>La energía también necesita v, y u corresponde a un instante posterior.</translation>
    </message>
    <message>
        <source>A much larger wobble.</source>
        <translation>Una oscilación mucho mayor.</translation>
    </message>
    <message>
        <source>Half a step&apos;s change in v is an error of first order in h.</source>
        <translation>El cambio de v en medio paso es un error de primer orden en h.</translation>
    </message>
    <message>
        <source>A steady climb.</source>
        <translation>Una subida constante.</translation>
    </message>
    <message>
        <source>The swings do not grow, so the energy cannot.</source>
        <translation>Las oscilaciones no crecen, así que la energía tampoco.</translation>
    </message>
    <message>
        <source>Leapfrog, showing u</source>
        <translation>Salto de rana, mostrando u</translation>
    </message>
    <message>
        <source>Do the two still move alike?</source>
        <translation>¿Siguen moviéndose igual los dos?</translation>
    </message>
    <message>
        <source>Yes: they are one method.</source>
        <translation>Sí: son un solo método.</translation>
    </message>
    <message>
        <source>The algebra that makes them one needs every step to have the same h.</source>
        <translation>El álgebra que los iguala exige que todos los pasos tengan la misma h.</translation>
    </message>
    <message>
        <source>Its memory is a distance, which means nothing without its h. Verlet&apos;s v is a rate.</source>
        <translation>Su memoria es una distancia, que no significa nada sin su h. La v de Verlet es un ritmo.</translation>
    </message>
    <message>
        <source>The energy now stays within {max_energy_error_size2:%}. A method that remembers needs steps of one length, or has to allow for the change.</source>
        <translation>Ahora la energía se mantiene dentro de un {max_energy_error_size2:%}. Un método con memoria necesita pasos de igual longitud, o tener en cuenta el cambio.</translation>
    </message>
    <message>
        <source>Variable step</source>
        <translation>Paso variable</translation>
    </message>
    <message>
        <source>Fixed step</source>
        <translation>Paso fijo</translation>
    </message>
    <message>
        <source>They have **the same positions**, up to round-off: one method, written four ways. Only Beeman reports another v, and so another energy.</source>
        <translation>Tienen **las mismas posiciones**, salvo redondeo: un solo método, escrito de cuatro maneras. Solo Beeman da otra v, y por tanto otra energía.</translation>
    </message>
    <message>
        <source>No: Störmer swings wider.</source>
        <translation>No: Störmer oscila con más amplitud.</translation>
    </message>
    <message>
        <source>Now each step is as long as the last frame took, and one frame is late. Störmer&apos;s line is `x = 2*x - before + a*h*h`.</source>
        <translation>Ahora cada paso dura lo que tardó el último fotograma, y uno llega tarde. La línea de Störmer es `x = 2*x - before + a*h*h`.</translation>
    </message>
    <message>
        <source>Störmer is left with **{energy2/start_energy:2} times** the energy. The long step adds a large a·h² to x − before, and every short step then repeats that distance.</source>
        <translation>Störmer se queda con **{energy2/start_energy:2} veces** la energía. El paso largo suma un a·h² grande a x − before, y cada paso corto repite luego esa distancia.</translation>
    </message>
    <message>
        <source>The cure is a **fixed step**. The late frame then takes several ordinary steps.</source>
        <translation>El remedio es un **paso fijo**. El fotograma tardío da entonces varios pasos normales.</translation>
    </message>
    <message>
        <source>Explicit Euler gains energy at every step. The other two do not.</source>
        <translation>Euler explícito gana energía en cada paso. Los otros dos no.</translation>
    </message>
    <message>
        <source>Explicit Euler decays too, but at about half the true rate.</source>
        <translation>Euler explícito también decae, pero a la mitad del ritmo verdadero.</translation>
    </message>
    <message>
        <source>Explicit Euler spirals outward. The other two keep close to the circle.</source>
        <translation>Euler explícito se aleja en espiral. Los otros dos siguen cerca del círculo.</translation>
    </message>
    <message>
        <source>Symplectic Euler and Verlet keep the orbit&apos;s size, but it slowly turns.</source>
        <translation>Euler simpléctico y Verlet conservan el tamaño de la órbita, pero esta gira despacio.</translation>
    </message>
    <message>
        <source>More substeps slow explicit Euler&apos;s growth, and never stop it.</source>
        <translation>Más subpasos frenan el crecimiento de Euler explícito, pero nunca lo detienen.</translation>
    </message>
    <message>
        <source>More substeps narrow the band that symplectic Euler&apos;s energy stays in.</source>
        <translation>Más subpasos estrechan la banda de energía de Euler simpléctico.</translation>
    </message>
    <message>
        <source>Explicit Euler swings ever higher, and at last goes over the top.</source>
        <translation>Euler explícito sube cada vez más y acaba dando la vuelta.</translation>
    </message>
    <message>
        <source>The ball cannot cross the hump, until explicit Euler lends it energy.</source>
        <translation>La bola no puede cruzar la loma, hasta que Euler explícito le presta energía.</translation>
    </message>
    <message>
        <source>Explicit Euler cancels a third of the drag, and overshoots.</source>
        <translation>Euler explícito anula un tercio del rozamiento y se pasa.</translation>
    </message>
    <message>
        <source>A star in a galaxy. With a little more energy, it can escape.</source>
        <translation>Una estrella en una galaxia. Con algo más de energía, puede escapar.</translation>
    </message>
    <message>
        <source>Explicit Euler swells the patch. The other two keep its area.</source>
        <translation>Euler explícito hincha la mancha. Los otros dos conservan su área.</translation>
    </message>
    <message>
        <source>The patch winds into a spiral. The symplectic methods keep its area.</source>
        <translation>La mancha se enrolla en espiral. Los métodos simplécticos conservan su área.</translation>
    </message>
    <message>
        <source>Explicit Euler loses the whole ring within twenty seconds.</source>
        <translation>Euler explícito pierde todo el anillo en veinte segundos.</translation>
    </message>
    <message>
        <source>Drag turns the view, and H takes one huge step.</source>
        <translation>Arrastra para girar la vista; H da un paso enorme.</translation>
    </message>
    <message>
        <source>A variable step gives each display its own physics.</source>
        <translation>Un paso variable da a cada pantalla su propia física.</translation>
    </message>
    <message>
        <source>Without a cap, each frame owes more steps than the last.</source>
        <translation>Sin tope, cada fotograma debe más pasos que el anterior.</translation>
    </message>
    <message>
        <source>A loop that keeps its backlog races to catch up.</source>
        <translation>Un bucle que guarda su atraso corre para recuperarlo.</translation>
    </message>
    <message>
        <source>Some frames get no step. Interpolation hides that.</source>
        <translation>Algunos fotogramas no reciben ningún paso. La interpolación lo oculta.</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Proyectil</translation>
    </message>
    <message>
        <source>With long steps, the two Eulers land on opposite sides of the true arc.</source>
        <translation>Con pasos largos, los dos Euler caen a lados opuestos del arco verdadero.</translation>
    </message>
    <message>
        <source>Charge in a magnetic field</source>
        <translation>Carga en un campo magnético</translation>
    </message>
    <message>
        <source>The force depends on velocity alone, and both Eulers spiral outward.</source>
        <translation>La fuerza solo depende de la velocidad, y los dos Euler se alejan en espiral.</translation>
    </message>
    <message>
        <source>A camera that follows</source>
        <translation>Una cámara que sigue</translation>
    </message>
    <message>
        <source>A spring chases a runner. On a slow display, a variable step makes it shake.</source>
        <translation>Un resorte persigue a un corredor. En una pantalla lenta, el paso variable lo hace temblar.</translation>
    </message>
    <message>
        <source>60 Hz</source>
        <translation>60 Hz</translation>
    </message>
    <message>
        <source>12 Hz</source>
        <translation>12 Hz</translation>
    </message>
    <message>
        <source>12 Hz, fixed step</source>
        <translation>12 Hz, paso fijo</translation>
    </message>
    <message>
        <source>Damping in every frame</source>
        <translation>Amortiguar en cada fotograma</translation>
    </message>
    <message>
        <source>v *= 0.98 in every frame damps a fast display far more than a slow one.</source>
        <translation>v *= 0.98 en cada fotograma amortigua mucho más una pantalla rápida que una lenta.</translation>
    </message>
    <message>
        <source>v *= 0.98 at 30 Hz</source>
        <translation>v *= 0.98 a 30 Hz</translation>
    </message>
    <message>
        <source>v *= 0.98 at 60 Hz</source>
        <translation>v *= 0.98 a 60 Hz</translation>
    </message>
    <message>
        <source>v *= 0.98 at 144 Hz</source>
        <translation>v *= 0.98 a 144 Hz</translation>
    </message>
    <message>
        <source>Swap two lines of code, and a spring explodes.</source>
        <translation>Cambia el orden de dos líneas y un resorte explota.</translation>
    </message>
    <message>
        <source>A simulation jumps through time in **steps**, here of length h = {h2}. The pane&apos;s three lines make one step: find the
acceleration `a`, update the velocity `v`, update the position `x`. Each click takes a step.</source>
        <translation>Una simulación avanza en el tiempo a saltos, o **pasos**, aquí de h = {h2}. Las tres líneas del panel dan un paso: hallan la aceleración `a` y actualizan la velocidad `v` y la posición `x`. Cada clic da un paso.</translation>
    </message>
    <message>
        <source>Those were {frame - 100:n} steps. The lines are the whole program.</source>
        <translation>Han sido {frame - 100:n} pasos. Las líneas son todo el programa.</translation>
    </message>
    <message>
        <source>On the left, `x` moves with the *old* velocity: this is **explicit Euler**. On the right, it moves with the *new* one:
**symplectic Euler**, also called Euler-Cromer or semi-implicit Euler. Let them run on.</source>
        <translation>A la izquierda, `x` avanza con la velocidad *vieja*: es **Euler explícito**. A la derecha, con la *nueva*: **Euler simpléctico**, también llamado Euler-Cromer o Euler semiimplícito. Déjalos seguir.</translation>
    </message>
    <message>
        <source>Rule A</source>
        <translation>Regla A</translation>
    </message>
    <message>
        <source>Rule B</source>
        <translation>Regla B</translation>
    </message>
    <message>
        <source>Do the computer&apos;s arithmetic for one step, line by line.</source>
        <translation>Haz las cuentas del ordenador para un paso, línea a línea.</translation>
    </message>
    <message>
        <source>The next step starts from there, error and all: x = {x1} on the left, {x2} on the right, and v = {v1}. Work it out,
then click on to check each line.</source>
        <translation>El paso siguiente parte de ahí, con error y todo: x = {x1} a la izquierda, {x2} a la derecha, y v = {v1}. Calcúlalo y luego avanza para comprobar cada línea.</translation>
    </message>
    <message>
        <source>A right triangle shows where the extra energy comes from.</source>
        <translation>Un triángulo rectángulo muestra de dónde sale la energía de más.</translation>
    </message>
    <message>
        <source>tangent</source>
        <translation>tangente</translation>
    </message>
    <message>
        <source>r</source>
        <translation>r</translation>
    </message>
    <message>
        <source>h × r</source>
        <translation>h × r</translation>
    </message>
    <message>
        <source>new radius</source>
        <translation>radio nuevo</translation>
    </message>
    <message>
        <source>Not the energy, but the area of a cat.</source>
        <translation>No la energía, sino el área de un gato.</translation>
    </message>
    <message>
        <source>Smaller steps rescue one method, and only delay the other.</source>
        <translation>Los pasos más cortos salvan un método y solo retrasan el otro.</translation>
    </message>
    <message>
        <source>An orbit can keep its size, and still turn and run late.</source>
        <translation>Una órbita puede conservar su tamaño y aun así girar y retrasarse.</translation>
    </message>
    <message>
        <source>What will explicit Euler do with it?</source>
        <translation>¿Qué hará Euler explícito con él?</translation>
    </message>
    <message>
        <source>It spirals out to **{amplitude1/true_amplitude} times** the radius. Symplectic Euler stays within
{max(max_amplitude2 - 1, 1 - min_amplitude2):%} of the circle.</source>
        <translation>Se aleja en espiral hasta **{amplitude1/true_amplitude} veces** el radio. Euler simpléctico no se aparta del círculo más del {max(max_amplitude2 - 1, 1 - min_amplitude2):%}.</translation>
    </message>
    <message>
        <source>Which method gives the most accuracy for the work?</source>
        <translation>¿Qué método da más precisión por el mismo trabajo?</translation>
    </message>
    <message>
        <source>Every method here has a step that is too long for it.</source>
        <translation>Cada uno de estos métodos tiene un paso demasiado largo para él.</translation>
    </message>
    <message>
        <source>A true swing takes only {period/h1:2} steps. The simulated one is faster still, and repeats every {pi/asin(sqrt(k/mass)*h1/2):2}. It is jagged, yet both methods stay bounded.</source>
        <translation>Una oscilación verdadera dura solo {period/h1:2} pasos. La simulada es aún más rápida y se repite cada {pi/asin(sqrt(k/mass)*h1/2):2}. Es irregular, pero ambos métodos siguen acotados.</translation>
    </message>
    <message>
        <source>Why a game&apos;s physics should not depend on its display.</source>
        <translation>Por qué la física de un juego no debe depender de su pantalla.</translation>
    </message>
    <message>
        <source>More particles never average a method&apos;s bias away.</source>
        <translation>Más partículas nunca compensan el sesgo de un método.</translation>
    </message>
    <message>
        <source>Four rules share their positions, until a frame is late.</source>
        <translation>Cuatro reglas comparten sus posiciones, hasta que un fotograma llega tarde.</translation>
    </message>
    <message>
        <source>Implicit Euler</source>
        <translation>Euler implícito</translation>
    </message>
    <message>
        <source>The step uses the slope at its own end, and so is an equation to solve. No step is too long for it, but it drains every swing.</source>
        <translation>El paso usa la pendiente de su propio final, así que es una ecuación por resolver. Ningún paso le resulta demasiado largo, pero apaga toda oscilación.</translation>
    </message>
    <message>
        <source>Implicit midpoint</source>
        <translation>Punto medio implícito</translation>
    </message>
    <message>
        <source>The step uses the slope halfway along itself. It holds a spring at any step, and keeps that spring&apos;s energy exactly.</source>
        <translation>El paso usa la pendiente de su punto medio. Sostiene un resorte con cualquier paso y conserva exactamente su energía.</translation>
    </message>
    <message>
        <source>Trapezoid</source>
        <translation>Trapecio</translation>
    </message>
    <message>
        <source>The step uses the mean of the slopes at its two ends. It holds at any step, but a fast decay then flips sign instead of dying.</source>
        <translation>El paso usa la media de las pendientes de sus dos extremos. Aguanta cualquier paso, pero entonces un decaimiento rápido cambia de signo en vez de extinguirse.</translation>
    </message>
    <message>
        <source>BDF2</source>
        <translation>BDF2</translation>
    </message>
    <message>
        <source>The slope at the end of the step is that of a parabola through the last three states: second order, and fast decays die at once.</source>
        <translation>La pendiente al final del paso es la de una parábola por los tres últimos estados: es de segundo orden y los decaimientos rápidos se extinguen enseguida.</translation>
    </message>
    <message>
        <source>Dormand-Prince</source>
        <translation>Dormand-Prince</translation>
    </message>
    <message>
        <source>Seven slopes give two answers, of fifth and fourth order. Their difference estimates the error, so that a tolerance can choose the step.</source>
        <translation>Siete pendientes dan dos respuestas, de quinto y de cuarto orden. Su diferencia estima el error, y así una tolerancia puede elegir el paso.</translation>
    </message>
    <message>
        <source>Double pendulum</source>
        <translation>Péndulo doble</translation>
    </message>
    <message>
        <source>Your own equations</source>
        <translation>Tus propias ecuaciones</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Predator and prey</source>
        <translation>Depredador y presa</translation>
    </message>
    <message>
        <source>The true cycle closes. One Euler spirals out, and the other in.</source>
        <translation>El ciclo verdadero se cierra. Un Euler se abre en espiral y el otro se cierra.</translation>
    </message>
    <message>
        <source>Lorenz</source>
        <translation>Lorenz</translation>
    </message>
    <message>
        <source>Two starts a millionth apart. The gap grows exponentially.</source>
        <translation>Dos inicios a una millonésima de distancia. La separación crece exponencialmente.</translation>
    </message>
    <message>
        <source>Lorenz swarm</source>
        <translation>Enjambre de Lorenz</translation>
    </message>
    <message>
        <source>A speck of starts is stretched and folded until it covers the attractor.</source>
        <translation>Una mota de inicios se estira y se pliega hasta cubrir el atractor.</translation>
    </message>
    <message>
        <source>Van der Pol</source>
        <translation>Van der Pol</translation>
    </message>
    <message>
        <source>Raise mu. Only the implicit method can keep its steps long.</source>
        <translation>Sube mu. Solo el método implícito puede mantener largos sus pasos.</translation>
    </message>
    <message>
        <source>Stiff decay</source>
        <translation>Decaimiento rígido</translation>
    </message>
    <message>
        <source>The true motion is smooth, but a fast decay limits the explicit step.</source>
        <translation>El movimiento verdadero es suave, pero un decaimiento rápido limita el paso explícito.</translation>
    </message>
    <message>
        <source>The same method twice, a millionth of a radian apart, and a rougher one.</source>
        <translation>El mismo método dos veces, a una millonésima de radián, y otro más tosco.</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Cometa</translation>
    </message>
    <message>
        <source>Steps crowd where the orbit bends. Shift+Right takes one.</source>
        <translation>Los pasos se agolpan donde la órbita se curva. Mayús+Derecha da uno.</translation>
    </message>
    <message>
        <source>Ball in a box</source>
        <translation>Pelota en una caja</translation>
    </message>
    <message>
        <source>A step that ends beyond a thin wall never meets it. A swept step does.</source>
        <translation>Un paso que termina más allá de una pared fina nunca la toca. Un paso barrido sí.</translation>
    </message>
    <message>
        <source>Strange attractor</source>
        <translation>Atractor extraño</translation>
    </message>
    <message>
        <source>Stable is not right</source>
        <translation>Estable no es correcto</translation>
    </message>
    <message>
        <source>Implicit Euler never explodes. It drains the spring instead.</source>
        <translation>Euler implícito nunca explota. En cambio, apaga el resorte.</translation>
    </message>
    <message>
        <source>Explicit Euler uses the slope at the start of the step. An **implicit** method uses the slope where the step ends.</source>
        <translation>Euler explícito usa la pendiente del inicio del paso. Un método **implícito** usa la pendiente donde el paso termina.</translation>
    </message>
    <message>
        <source>What does implicit Euler do to the energy?</source>
        <translation>¿Qué hace Euler implícito con la energía?</translation>
    </message>
    <message>
        <source>Each step divides the energy by 1 + h². Only **{energy2/start_energy:%}** is left, although this spring has no friction.</source>
        <translation>Cada paso divide la energía entre 1 + h². Solo queda el **{energy2/start_energy:%}**, aunque este resorte no tiene fricción.</translation>
    </message>
    <message>
        <source>It grows.</source>
        <translation>Crece.</translation>
    </message>
    <message>
        <source>It drains away.</source>
        <translation>Se va agotando.</translation>
    </message>
    <message>
        <source>Each round about doubles the correct digits. This step costs {cost1:n} evaluations of the force, and their derivatives too.</source>
        <translation>Cada ronda duplica, más o menos, las cifras correctas. Este paso cuesta {cost1:n} evaluaciones de la fuerza, además de sus derivadas.</translation>
    </message>
    <message>
        <source>Why pay that? Here the step is h = {h1}, a third of a whole swing.</source>
        <translation>¿Por qué pagar eso? Aquí el paso es h = {h1}, un tercio de una oscilación entera.</translation>
    </message>
    <message>
        <source>Which pane follows the true motion?</source>
        <translation>¿Qué panel sigue el movimiento verdadero?</translation>
    </message>
    <message>
        <source>Verlet explodes. Implicit Euler is **stable** at any step, but its spring has stopped, and the true one has not.</source>
        <translation>Verlet explota. Euler implícito es **estable** con cualquier paso, pero su resorte se ha detenido y el verdadero no.</translation>
    </message>
    <message>
        <source>Verlet.</source>
        <translation>Verlet.</translation>
    </message>
    <message>
        <source>Implicit Euler.</source>
        <translation>Euler implícito.</translation>
    </message>
    <message>
        <source>The **implicit midpoint** rule takes the slope halfway along the step. It keeps this spring&apos;s energy exactly, at any step.</source>
        <translation>La regla del **punto medio implícito** toma la pendiente a mitad del paso. Conserva exactamente la energía de este resorte, con cualquier paso.</translation>
    </message>
    <message>
        <source>Is its body then in the right place?</source>
        <translation>¿Está entonces su cuerpo en el lugar correcto?</translation>
    </message>
    <message>
        <source>The swing has the right size, and lags by **{-phase_error2:2} radians**: the body is on the wrong side.</source>
        <translation>La oscilación tiene el tamaño correcto y se retrasa **{-phase_error2:2} radianes**: el cuerpo está en el lado equivocado.</translation>
    </message>
    <message>
        <source>Yes.</source>
        <translation>Sí.</translation>
    </message>
    <message>
        <source>No, it falls behind.</source>
        <translation>No, se queda atrás.</translation>
    </message>
    <message>
        <source>No, it runs ahead.</source>
        <translation>No, se adelanta.</translation>
    </message>
    <message>
        <source>**Stable means that nothing explodes. It does not mean that the answer is right.** Only a step that is short beside the motion gives that.</source>
        <translation>**Estable significa que nada explota. No significa que la respuesta sea correcta.** Eso solo lo da un paso corto frente al movimiento.</translation>
    </message>
    <message>
        <source>Stiff equations</source>
        <translation>Ecuaciones rígidas</translation>
    </message>
    <message>
        <source>A decay that is long over still limits an explicit step.</source>
        <translation>Un decaimiento ya extinguido sigue limitando un paso explícito.</translation>
    </message>
    <message>
        <source>In y′ = −k (y − cos t), y chases the cosine, and any gap decays at the rate k = {k}. Soon y is a slow, smooth curve.</source>
        <translation>En y′ = −k (y − cos t), y persigue al coseno y cualquier separación decae a la tasa k = {k}. Pronto y es una curva lenta y suave.</translation>
    </message>
    <message>
        <source>Is h = {h1} short enough to follow it?</source>
        <translation>¿Es h = {h1} lo bastante corto para seguirla?</translation>
    </message>
    <message>
        <source>Explicit Euler overshoots the curve, further each time. A problem whose step is limited by a fast decay, and not by the motion, is called **stiff**.</source>
        <translation>Euler explícito se pasa de la curva, cada vez más. Un problema cuyo paso lo limita un decaimiento rápido, y no el movimiento, se llama **rígido**.</translation>
    </message>
    <message>
        <source>For both methods.</source>
        <translation>Para los dos métodos.</translation>
    </message>
    <message>
        <source>Only for implicit Euler.</source>
        <translation>Solo para Euler implícito.</translation>
    </message>
    <message>
        <source>For neither.</source>
        <translation>Para ninguno.</translation>
    </message>
    <message>
        <source>A gap that changes at the rate λ is multiplied in each step by a factor that depends only on hλ. Where the factor is below 1, in blue, is the method&apos;s **stability region**.</source>
        <translation>Una separación que cambia a la tasa λ se multiplica en cada paso por un factor que solo depende de hλ. Donde el factor es menor que 1, en azul, está la **región de estabilidad** del método.</translation>
    </message>
    <message>
        <source>The marker is this problem, at hλ = {-k*h1}: just outside explicit Euler&apos;s disc. Implicit Euler&apos;s region holds every decay.</source>
        <translation>El marcador es este problema, en hλ = {-k*h1}: justo fuera del disco de Euler explícito. La región de Euler implícito contiene todo decaimiento.</translation>
    </message>
    <message>
        <source>Now k = {k}, and each pane chooses its own steps for the same accuracy. Dormand-Prince is explicit and of fifth order. Implicit Euler is only of first.</source>
        <translation>Ahora k = {k}, y cada panel elige sus pasos para la misma exactitud. Dormand-Prince es explícito y de quinto orden. Euler implícito es solo de primero.</translation>
    </message>
    <message>
        <source>Which needs fewer steps?</source>
        <translation>¿Cuál necesita menos pasos?</translation>
    </message>
    <message>
        <source>Dormand-Prince takes **{steps1:n} steps**, and implicit Euler **{steps2:n}**. Stability holds the explicit step near 3.3/k, however smooth the curve is.</source>
        <translation>Dormand-Prince da **{steps1:n} pasos** y Euler implícito, **{steps2:n}**. La estabilidad mantiene el paso explícito cerca de 3.3/k, por suave que sea la curva.</translation>
    </message>
    <message>
        <source>Dormand-Prince.</source>
        <translation>Dormand-Prince.</translation>
    </message>
    <message>
        <source>The trapezoid rule and BDF2 are both implicit, of second order, and stable at any step. Here hλ = {-k*h1}.</source>
        <translation>La regla del trapecio y BDF2 son implícitos, de segundo orden y estables con cualquier paso. Aquí hλ = {-k*h1}.</translation>
    </message>
    <message>
        <source>Do both settle on the curve?</source>
        <translation>¿Se asientan ambos sobre la curva?</translation>
    </message>
    <message>
        <source>The trapezoid rule flips the gap&apos;s sign and hardly shrinks it. **A stiff problem needs a method that also kills its fast decays.**</source>
        <translation>La regla del trapecio invierte el signo de la separación y apenas la reduce. **Un problema rígido necesita un método que además extinga sus decaimientos rápidos.**</translation>
    </message>
    <message>
        <source>The trapezoid rule zigzags.</source>
        <translation>El trapecio zigzaguea.</translation>
    </message>
    <message>
        <source>BDF2 zigzags.</source>
        <translation>BDF2 zigzaguea.</translation>
    </message>
    <message>
        <source>The comet and the adaptive step</source>
        <translation>El cometa y el paso adaptativo</translation>
    </message>
    <message>
        <source>Short steps only where they are needed, and what that costs Verlet.</source>
        <translation>Pasos cortos solo donde hacen falta, y lo que eso le cuesta a Verlet.</translation>
    </message>
    <message>
        <source>A comet crawls when it is far from the star, and whips round it. Runge-Kutta 4 takes equal steps of h = {h1}.</source>
        <translation>Un cometa avanza despacio lejos de la estrella y la rodea de un latigazo. Runge-Kutta 4 da pasos iguales de h = {h1}.</translation>
    </message>
    <message>
        <source>Runge-Kutta 4 is very accurate. How large is its energy error just after the first pass?</source>
        <translation>Runge-Kutta 4 es muy exacto. ¿Cuál es su error de energía justo después del primer acercamiento?</translation>
    </message>
    <message>
        <source>The energy error is flat, and then jumps to **{energy_error1:+%}** in the few steps of the pass.</source>
        <translation>El error de energía es plano y luego salta a **{energy_error1:+%}** en los pocos pasos del acercamiento.</translation>
    </message>
    <message>
        <source>Under a millionth.</source>
        <translation>Menos de una millonésima.</translation>
    </message>
    <message>
        <source>Up to a hundredth.</source>
        <translation>Hasta una centésima.</translation>
    </message>
    <message>
        <source>More than that.</source>
        <translation>Más que eso.</translation>
    </message>
    <message>
        <source>Dormand-Prince estimates each step&apos;s error. A step that exceeds the **tolerance** is rejected (×) and tried again shorter; after a good one, it tries a longer.</source>
        <translation>Dormand-Prince estima el error de cada paso. Un paso que supera la **tolerancia** se rechaza (×) y se repite más corto; tras uno bueno, prueba uno más largo.</translation>
    </message>
    <message>
        <source>Over one orbit, how does it compare?</source>
        <translation>En una órbita, ¿cómo sale parado?</translation>
    </message>
    <message>
        <source>Its steps run from {min_step_size2:2} to {max_step_size2:2}. It evaluated the force **{forces2:n} times** against {forces1:n}, and its energy error is {energy_error2:+%} against {energy_error1:+%}.</source>
        <translation>Sus pasos van de {min_step_size2:2} a {max_step_size2:2}. Evaluó la fuerza **{forces2:n} veces** frente a {forces1:n}, y su error de energía es {energy_error2:+%} frente a {energy_error1:+%}.</translation>
    </message>
    <message>
        <source>More accurate, but dearer.</source>
        <translation>Más exacto, pero más caro.</translation>
    </message>
    <message>
        <source>Cheaper, but less accurate.</source>
        <translation>Más barato, pero menos exacto.</translation>
    </message>
    <message>
        <source>Both cheaper and more accurate.</source>
        <translation>Más barato y más exacto.</translation>
    </message>
    <message>
        <source>With equal steps, Verlet&apos;s energy stays in a band for ever. The right pane gives it a tolerance too, which makes each of its steps near the star more accurate.</source>
        <translation>Con pasos iguales, la energía de Verlet se queda en una banda para siempre. El panel derecho le da también una tolerancia, que hace más exacto cada paso cerca de la estrella.</translation>
    </message>
    <message>
        <source>What does its energy do in a hundred orbits?</source>
        <translation>¿Qué hace su energía en cien órbitas?</translation>
    </message>
    <message>
        <source>It drifts to **{energy_error2:+%}**. Verlet keeps a modified energy that depends on h, so each change of step moves to another one.</source>
        <translation>Deriva hasta **{energy_error2:+%}**. Verlet conserva una energía modificada que depende de h, así que cada cambio de paso salta a otra distinta.</translation>
    </message>
    <message>
        <source>It stays in a narrower band.</source>
        <translation>Se queda en una banda más estrecha.</translation>
    </message>
    <message>
        <source>It drifts out of the band.</source>
        <translation>Se sale de la banda.</translation>
    </message>
    <message>
        <source>**A tolerance bounds the error of each step, and not of the run.** Adapt the step for a short, uneven run; keep it fixed for a long one that must keep its energy.</source>
        <translation>**Una tolerancia acota el error de cada paso, no el de la ejecución.** Adapta el paso en una ejecución corta y desigual; déjalo fijo en una larga que deba conservar su energía.</translation>
    </message>
    <message>
        <source>Chaos or error?</source>
        <translation>¿Caos o error?</translation>
    </message>
    <message>
        <source>Two panes part ways. Is it the method, or the motion?</source>
        <translation>Dos paneles se separan. ¿Es el método o el movimiento?</translation>
    </message>
    <message>
        <source>The second pane is the first again, **nudged** by a billionth. The third has another method and a longer step. The chart shows each one&apos;s **gap** from the first.</source>
        <translation>El segundo panel es otra vez el primero, **desplazado** una milmillonésima. El tercero tiene otro método y un paso más largo. La gráfica muestra la **separación** de cada uno respecto al primero.</translation>
    </message>
    <message>
        <source>Will the nudge become visible?</source>
        <translation>¿Llegará a verse el desplazamiento?</translation>
    </message>
    <message>
        <source>The nudge stays tiny, at {gap2:2}. So the third pane&apos;s gap of {gap3:2} is its **method&apos;s error**, and a shorter step would cure it.</source>
        <translation>El desplazamiento sigue siendo diminuto: {gap2:2}. Así que la separación de {gap3:2} del tercer panel es el **error de su método**, y un paso más corto lo curaría.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>No.</translation>
    </message>
    <message>
        <source>Now the same nudge, on Lorenz&apos;s model of rising air. Both panes have the same method and the same step.</source>
        <translation>Ahora el mismo desplazamiento, en el modelo de Lorenz del aire que asciende. Ambos paneles tienen el mismo método y el mismo paso.</translation>
    </message>
    <message>
        <source>On the logarithmic axis the gap climbs along a straight line: it grows tenfold in every {log(10)/gap_slope2:2} units of time. That is **chaos**.</source>
        <translation>En el eje logarítmico la separación sube por una recta: se multiplica por diez cada {log(10)/gap_slope2:2} unidades de tiempo. Eso es el **caos**.</translation>
    </message>
    <message>
        <source>Perhaps the step was too long. Both panes now take steps sixteen times shorter, which makes their error tens of thousands of times smaller.</source>
        <translation>Quizá el paso era demasiado largo. Ahora ambos paneles dan pasos dieciséis veces más cortos, lo que reduce su error decenas de miles de veces.</translation>
    </message>
    <message>
        <source>Does that keep them together?</source>
        <translation>¿Los mantiene eso juntos?</translation>
    </message>
    <message>
        <source>The slope is still **{gap_slope2:2}**. It belongs to the motion, and is called its **Lyapunov exponent**.</source>
        <translation>La pendiente sigue siendo **{gap_slope2:2}**. Pertenece al movimiento y se llama su **exponente de Lyapunov**.</translation>
    </message>
    <message>
        <source>Is a long chaotic run then worthless? These two methods soon disagree about a driven double well. A **Poincaré section** marks where each is, once in every period of the drive.</source>
        <translation>¿No vale nada, entonces, una ejecución caótica larga? Estos dos métodos discrepan pronto sobre un pozo doble forzado. Una **sección de Poincaré** marca dónde está cada uno, una vez en cada periodo del forzamiento.</translation>
    </message>
    <message>
        <source>Compare the two shapes. **In chaos, trust the shape of the motion and not the path. To tell chaos from error, nudge the start.**</source>
        <translation>Compara las dos formas. **En el caos, confía en la forma del movimiento y no en la trayectoria. Para distinguir el caos del error, desplaza el inicio.**</translation>
    </message>
    <message>
        <source>Tunnelling</source>
        <translation>Efecto túnel</translation>
    </message>
    <message>
        <source>A fast ball goes through a thin wall, unless the step is swept.</source>
        <translation>Una pelota rápida atraviesa una pared fina, salvo que el paso sea barrido.</translation>
    </message>
    <message>
        <source>Most games take a step, and then ask whether the ball is inside a wall. This wall is 0.15 thick, and the ball moves {v1*h1} in each step.</source>
        <translation>La mayoría de los juegos dan un paso y luego preguntan si la pelota está dentro de una pared. Esta pared tiene un grosor de 0.15, y la pelota avanza {v1*h1} en cada paso.</translation>
    </message>
    <message>
        <source>What happens at the wall?</source>
        <translation>¿Qué pasa en la pared?</translation>
    </message>
    <message>
        <source>No step ends inside the wall, so the ball never meets it. This is called **tunnelling**.</source>
        <translation>Ningún paso termina dentro de la pared, así que la pelota nunca la toca. Esto se llama **efecto túnel**.</translation>
    </message>
    <message>
        <source>It bounces.</source>
        <translation>Rebota.</translation>
    </message>
    <message>
        <source>It goes through.</source>
        <translation>La atraviesa.</translation>
    </message>
    <message>
        <source>A ball four times as fast, with two shorter steps. On the left it moves {abs(v1)*h1} in a step, and on the right {abs(v2)*h2}.</source>
        <translation>Una pelota cuatro veces más rápida, con dos pasos más cortos. A la izquierda avanza {abs(v1)*h1} por paso y a la derecha, {abs(v2)*h2}.</translation>
    </message>
    <message>
        <source>Which ball bounces?</source>
        <translation>¿Qué pelota rebota?</translation>
    </message>
    <message>
        <source>Only a step shorter than the wall is thick is sure to land in it. **Every step length has a ball that is too fast for it.**</source>
        <translation>Solo un paso más corto que el grosor de la pared cae en ella con seguridad. **Para cada paso hay una pelota demasiado rápida.**</translation>
    </message>
    <message>
        <source>Both.</source>
        <translation>Ambos casos.</translation>
    </message>
    <message>
        <source>Only the right one.</source>
        <translation>Solo la derecha.</translation>
    </message>
    <message>
        <source>Neither of them.</source>
        <translation>Ninguna.</translation>
    </message>
    <message>
        <source>A **swept** step asks whether the ball crossed the wall on its way. If so, it is cut at the moment of impact, bounces, and goes on.</source>
        <translation>Un paso **barrido** pregunta si la pelota cruzó la pared por el camino. Si es así, se corta en el instante del impacto, rebota y continúa.</translation>
    </message>
    <message>
        <source>It bounces at any speed, just where the true ball does.</source>
        <translation>Rebota a cualquier velocidad, justo donde lo hace la pelota verdadera.</translation>
    </message>
    <message>
        <source>After the step</source>
        <translation>Tras el paso</translation>
    </message>
    <message>
        <source>Swept</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Nothing can tunnel through a solid floor, and this bounce is perfect. Verlet is exact in free fall, so any error comes from the contact.</source>
        <translation>Nada puede atravesar un suelo macizo, y este rebote es perfecto. Verlet es exacto en caída libre, así que todo error viene del contacto.</translation>
    </message>
    <message>
        <source>Which pane keeps its energy?</source>
        <translation>¿Qué panel conserva su energía?</translation>
    </message>
    <message>
        <source>Mirroring lifts the ball out of the floor without slowing it, and has added **{energy_error1:%}**. The swept step keeps the energy to round-off.</source>
        <translation>El reflejo saca la pelota del suelo sin frenarla, y ha añadido un **{energy_error1:%}**. El paso barrido conserva la energía hasta el redondeo.</translation>
    </message>
    <message>
        <source>Only the swept one.</source>
        <translation>Solo el barrido.</translation>
    </message>
    <message>
        <source>A real ball loses speed at each bounce. Its bounces come ever faster, and it is at rest after a finite time.</source>
        <translation>Una pelota real pierde rapidez en cada rebote. Sus rebotes son cada vez más seguidos, y queda en reposo tras un tiempo finito.</translation>
    </message>
    <message>
        <source>The swept ball stops bouncing, and the other jitters for ever. **Find the moment of impact, and do not wait for the end of the step.**</source>
        <translation>La pelota barrida deja de rebotar, y la otra tiembla para siempre. **Encuentra el instante del impacto y no esperes al final del paso.**</translation>
    </message>
    <message>
        <source>Position-based</source>
        <translation>Basado en posiciones</translation>
    </message>
    <message>
        <source>Bodies move freely, links then pull them back towards their lengths, and that pull is added to the velocity. Without links it is symplectic Euler.</source>
        <translation>Los cuerpos se mueven libremente; luego los enlaces tiran de ellos hacia su longitud, y ese tirón se suma a la velocidad. Sin enlaces es Euler simpléctico.</translation>
    </message>
    <message>
        <source>Interacting bodies</source>
        <translation>Cuerpos que interactúan</translation>
    </message>
    <message>
        <source>Outer solar system</source>
        <translation>Sistema solar exterior</translation>
    </message>
    <message>
        <source>Explicit Euler loses the planets, and implicit Euler drops them into the Sun.</source>
        <translation>Euler explícito pierde los planetas, y Euler implícito los deja caer al Sol.</translation>
    </message>
    <message>
        <source>years</source>
        <translation>años</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Júpiter</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Saturno</translation>
    </message>
    <message>
        <source>Uranus</source>
        <translation>Urano</translation>
    </message>
    <message>
        <source>Neptune</source>
        <translation>Neptuno</translation>
    </message>
    <message>
        <source>Pluto</source>
        <translation>Plutón</translation>
    </message>
    <message>
        <source>Sun, Earth and Moon</source>
        <translation>Sol, Tierra y Luna</translation>
    </message>
    <message>
        <source>Seen from the Earth. The month, and not the year, sets the step.</source>
        <translation>Vistos desde la Tierra. El paso lo fija el mes, no el año.</translation>
    </message>
    <message>
        <source>days</source>
        <translation>días</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <translation>Órbita en ocho</translation>
    </message>
    <message>
        <source>Three equal masses chase one another round one curve.</source>
        <translation>Tres masas iguales se persiguen por una misma curva.</translation>
    </message>
    <message>
        <source>Pythagorean problem</source>
        <translation>Problema pitagórico</translation>
    </message>
    <message>
        <source>Three bodies fall from rest. Only a step that adapts survives their close passes.</source>
        <translation>Tres cuerpos caen desde el reposo. Solo un paso adaptativo sobrevive a sus acercamientos.</translation>
    </message>
    <message>
        <source>3</source>
        <translation>3</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4</translation>
    </message>
    <message>
        <source>5</source>
        <translation>5</translation>
    </message>
    <message>
        <source>Fermi-Pasta-Ulam-Tsingou</source>
        <translation>Fermi-Pasta-Ulam-Tsingou</translation>
    </message>
    <message>
        <source>The smooth swing breaks into ripples, and near t = 10,000 it comes back.</source>
        <translation>La oscilación suave se rompe en ondulaciones, y vuelve cerca de t = 10 000.</translation>
    </message>
    <message>
        <source>Argon crystal</source>
        <translation>Cristal de argón</translation>
    </message>
    <message>
        <source>Seven frozen atoms. Explicit Euler melts them, even with far shorter steps.</source>
        <translation>Siete átomos congelados. Euler explícito los funde, aun con pasos mucho más cortos.</translation>
    </message>
    <message>
        <source>ps</source>
        <translation>ps</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Cuerda</translation>
    </message>
    <message>
        <source>Three ways to hold a stiff rope together, and what each costs in energy.</source>
        <translation>Tres formas de mantener unida una cuerda rígida, y lo que cada una cuesta en energía.</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Tela</translation>
    </message>
    <message>
        <source>It falls from two pins. Look for the stretch beside them.</source>
        <translation>Cae sujeta por dos puntos. Fíjate en cómo se estira junto a ellos.</translation>
    </message>
    <message>
        <source>Disc galaxy</source>
        <translation>Galaxia de disco</translation>
    </message>
    <message>
        <source>Every star pulls on every other, and arms form by themselves.</source>
        <translation>Cada estrella atrae a todas las demás, y los brazos se forman solos.</translation>
    </message>
    <message>
        <source>200,000 days of the solar system</source>
        <translation>200 000 días del sistema solar</translation>
    </message>
    <message>
        <source>Which method keeps all five orbits for five centuries?</source>
        <translation>¿Qué método conserva las cinco órbitas tras cinco siglos?</translation>
    </message>
    <message>
        <source>The Sun and five outer bodies all pull on one another. Both Eulers take steps of {h1} days, some 430 in each of Jupiter&apos;s orbits.</source>
        <translation>El Sol y cinco cuerpos exteriores se atraen entre sí. Los dos Euler dan pasos de {h1} días, unos 430 por órbita de Júpiter.</translation>
    </message>
    <message>
        <source>After twenty years, where is Jupiter?</source>
        <translation>¿Dónde está Júpiter al cabo de veinte años?</translation>
    </message>
    <message>
        <source>It should be {true_amplitude:2} AU out, where the Earth is at 1. Explicit Euler has it at **{amplitude1:2}**, and implicit Euler at **{amplitude2:2}**.</source>
        <translation>Debería estar a {true_amplitude:2} ua; la Tierra está a 1. Euler explícito lo pone a **{amplitude1:2}**, y el implícito a **{amplitude2:2}**.</translation>
    </message>
    <message>
        <source>On its orbit in both panes.</source>
        <translation>En su órbita en ambos paneles.</translation>
    </message>
    <message>
        <source>Too far out on the left, too far in on the right.</source>
        <translation>Muy lejos a la izquierda, muy cerca a la derecha.</translation>
    </message>
    <message>
        <source>Too far out in both.</source>
        <translation>Demasiado lejos en ambos.</translation>
    </message>
    <message>
        <source>Now the whole run of 200,000 days, or {t/365.25:n} years.</source>
        <translation>Ahora los 200 000 días completos, es decir, {t/365.25:n} años.</translation>
    </message>
    <message>
        <source>Explicit Euler has added **{energy_error1:%}** to the energy. Implicit Euler dropped Jupiter into the Sun after {diverged2*200/365.25:n} years, and found no next step.</source>
        <translation>Euler explícito ha añadido un **{energy_error1:%}** de energía. El implícito dejó caer Júpiter al Sol a los {diverged2*200/365.25:n} años, y no halló el paso siguiente.</translation>
    </message>
    <message>
        <source>What does their energy do in the same five centuries?</source>
        <translation>¿Qué hace su energía en esos mismos cinco siglos?</translation>
    </message>
    <message>
        <source>It strays by at most **{max_energy_error_size1:%}** and **{max_energy_error_size2:%}**, with a tenth and a twentieth of the work.</source>
        <translation>Se desvía como mucho un **{max_energy_error_size1:%}** y un **{max_energy_error_size2:%}**, con la décima y la vigésima parte del trabajo.</translation>
    </message>
    <message>
        <source>It drifts faster than explicit Euler&apos;s.</source>
        <translation>Deriva más que con Euler explícito.</translation>
    </message>
    <message>
        <source>It drifts, but more slowly.</source>
        <translation>Deriva, pero más despacio.</translation>
    </message>
    <message>
        <source>It stays in a narrow band.</source>
        <translation>Se queda en una banda estrecha.</translation>
    </message>
    <message>
        <source>Verlet&apos;s orbits look right, and so does its energy. The dashed ghosts are where the planets should be.</source>
        <translation>Las órbitas de Verlet parecen correctas, y su energía también. Los fantasmas a trazos indican dónde deberían estar los planetas.</translation>
    </message>
    <message>
        <source>Is its Jupiter in the right place?</source>
        <translation>¿Está su Júpiter en el lugar correcto?</translation>
    </message>
    <message>
        <source>It is {sqrt((x2 - true_x)^2 + (y2 - true_y)^2 + (z2 - true_z)^2):2} AU from its ghost. **A symplectic method keeps the shape of an orbit, but not its timing.**</source>
        <translation>Está a {sqrt((x2 - true_x)^2 + (y2 - true_y)^2 + (z2 - true_z)^2):2} ua de su fantasma. **Un método simpléctico conserva la forma de la órbita, pero no su horario.**</translation>
    </message>
    <message>
        <source>Yes, to within a tenth of an AU.</source>
        <translation>Sí, a menos de una décima de ua.</translation>
    </message>
    <message>
        <source>No, it is elsewhere on its orbit.</source>
        <translation>No, está en otro punto de su órbita.</translation>
    </message>
    <message>
        <source>Why the rope explodes</source>
        <translation>Por qué explota la cuerda</translation>
    </message>
    <message>
        <source>Stiff links need short steps, an implicit solve or a projection.</source>
        <translation>Los enlaces rígidos piden pasos cortos, un paso implícito o una proyección.</translation>
    </message>
    <message>
        <source>A rope is twenty springs in a row. A game takes one step in each frame, and these springs are soft.</source>
        <translation>Una cuerda son veinte resortes en fila. Un juego da un paso por fotograma, y estos resortes son blandos.</translation>
    </message>
    <message>
        <source>It holds, but like a rubber band: a link was stretched by **{max_strain1:%}**.</source>
        <translation>Aguanta, pero como una goma: un enlace se estiró un **{max_strain1:%}**.</translation>
    </message>
    <message>
        <source>So we make each spring fifty times as stiff.</source>
        <translation>Así que hacemos cada resorte cincuenta veces más rígido.</translation>
    </message>
    <message>
        <source>What does the rope do?</source>
        <translation>¿Qué hace la cuerda?</translation>
    </message>
    <message>
        <source>It lasts {frame:n} frames. Neighbours now vibrate faster than the steps can follow, so each step overshoots by more than the last.</source>
        <translation>Dura {frame:n} fotogramas. Los vecinos vibran más rápido de lo que los pasos pueden seguir, y cada paso se pasa más que el anterior.</translation>
    </message>
    <message>
        <source>It swings like a rope.</source>
        <translation>Oscila como una cuerda.</translation>
    </message>
    <message>
        <source>The first cure is **substeps**. The fastest vibration has ω = 2√(k/m), and a step is stable while ωh &lt; 2. Here ωh is {2*sqrt(5000/0.05)*h1} and {2*sqrt(5000/0.05)*h2}.</source>
        <translation>El primer remedio son los **subpasos**. La vibración más rápida tiene ω = 2√(k/m), y el paso es estable si ωh &lt; 2. Aquí ωh vale {2*sqrt(5000/0.05)*h1} y {2*sqrt(5000/0.05)*h2}.</translation>
    </message>
    <message>
        <source>Which rope holds?</source>
        <translation>¿Qué cuerda aguanta?</translation>
    </message>
    <message>
        <source>The limit is sharp. A rope four times as stiff needs twice the substeps.</source>
        <translation>El límite es tajante. Una cuerda cuatro veces más rígida necesita el doble de subpasos.</translation>
    </message>
    <message>
        <source>The second cure is an **implicit** step, which solves for all the bodies together. One step in a frame holds the rope.</source>
        <translation>El segundo remedio es un paso **implícito**, que resuelve todos los cuerpos a la vez. Basta un paso por fotograma.</translation>
    </message>
    <message>
        <source>What does it do to the swing?</source>
        <translation>¿Qué le hace a la oscilación?</translation>
    </message>
    <message>
        <source>In {t:n} seconds it has lost **{-energy_error2:%}** of its energy, although nothing here has any drag.</source>
        <translation>En {t:n} segundos ha perdido un **{-energy_error2:%}** de su energía, aunque aquí no hay rozamiento.</translation>
    </message>
    <message>
        <source>It keeps it.</source>
        <translation>La conserva.</translation>
    </message>
    <message>
        <source>It drains it.</source>
        <translation>La apaga.</translation>
    </message>
    <message>
        <source>The third cure is **position-based**: move the bodies freely, then pull each link back towards its length, ten times over.</source>
        <translation>El tercer remedio **se basa en posiciones**: mover los cuerpos libremente y luego llevar cada enlace hacia su longitud, diez veces.</translation>
    </message>
    <message>
        <source>It is cheap and it holds, but it stretched by {max_strain3:%}, and it too drains the swing. **Substeps cost time; the other two cures cost energy.**</source>
        <translation>Es barato y aguanta, pero se estiró un {max_strain3:%}, y también apaga la oscilación. **Los subpasos cuestan tiempo; los otros dos remedios, energía.**</translation>
    </message>
    <message>
        <source>Substeps against iterations</source>
        <translation>Subpasos frente a iteraciones</translation>
    </message>
    <message>
        <source>The same work makes a far stiffer rope when it is spent on substeps.</source>
        <translation>El mismo trabajo da una cuerda mucho más rígida si se gasta en subpasos.</translation>
    </message>
    <message>
        <source>This rope should hardly stretch at all. One **iteration** pulls each link towards its length once, which disturbs its neighbours. The panes take 2 and 20 in each step.</source>
        <translation>Esta cuerda apenas debería estirarse. Una **iteración** lleva cada enlace una vez hacia su longitud, lo que altera a sus vecinos. Los paneles hacen 2 y 20 por paso.</translation>
    </message>
    <message>
        <source>A frame has time for twenty sweeps. The left pane spends them on 20 iterations of one step, and the right on 20 substeps of one iteration.</source>
        <translation>En un fotograma caben veinte pasadas. El panel izquierdo las gasta en 20 iteraciones de un paso, y el derecho en 20 subpasos de una iteración.</translation>
    </message>
    <message>
        <source>Which rope stretches less?</source>
        <translation>¿Qué cuerda se estira menos?</translation>
    </message>
    <message>
        <source>**{max_strain1:%}** against **{max_strain2:%}**. In a step of length h, gravity moves a body by g h², so a short step leaves far less to mend.</source>
        <translation>**{max_strain1:%}** frente a **{max_strain2:%}**. En un paso h, la gravedad mueve un cuerpo g h², así que un paso corto deja mucho menos que corregir.</translation>
    </message>
    <message>
        <source>The one with iterations.</source>
        <translation>La de las iteraciones.</translation>
    </message>
    <message>
        <source>They are about the same.</source>
        <translation>Más o menos igual.</translation>
    </message>
    <message>
        <source>The one with substeps.</source>
        <translation>La de los subpasos.</translation>
    </message>
    <message>
        <source>Give the left pane 400 iterations, twenty times the work. Now it stretches the less of the two.</source>
        <translation>Damos al panel izquierdo 400 iteraciones, veinte veces más trabajo. Ahora es el que menos se estira.</translation>
    </message>
    <message>
        <source>Which rope keeps more of its swing?</source>
        <translation>¿Qué cuerda conserva mejor su oscilación?</translation>
    </message>
    <message>
        <source>They have lost {-energy_error1:%} and {-energy_error2:%} of their energy. More iterations only bring the step closer to implicit Euler&apos;s. **Spend the time on substeps.**</source>
        <translation>Han perdido un {-energy_error1:%} y un {-energy_error2:%} de su energía. Más iteraciones solo acercan el paso al de Euler implícito. **Gasta el tiempo en subpasos.**</translation>
    </message>
    <message>
        <source>The velocity takes only the force from before the move, so a spring or an orbit gains energy. Work the force out again after the move, and take the mean of the two.</source>
        <translation>La velocidad solo usa la fuerza de antes del movimiento, así que un resorte o una órbita gana energía. Calcula otra vez la fuerza tras el movimiento y toma la media de las dos.</translation>
    </message>
    <message>
        <source>The old force is worked out once, at the start, and never brought up to date. Set it in every step.</source>
        <translation>La fuerza vieja se calcula una vez, al inicio, y nunca se actualiza. Asígnala en cada paso.</translation>
    </message>
    <message>
        <source>The force is worked out once, at the start, and never again. Move that line into the loop.</source>
        <translation>La fuerza se calcula una vez, al inicio, y nunca más. Mueve esa línea dentro del bucle.</translation>
    </message>
    <message>
        <source>The third stage of RK4 uses the first slope again, where it needs the second.</source>
        <translation>La tercera etapa de RK4 vuelve a usar la primera pendiente, y necesita la segunda.</translation>
    </message>
    <message>
        <source>The last stage of RK4 uses the second slope again, where it needs the third.</source>
        <translation>La última etapa de RK4 vuelve a usar la segunda pendiente, y necesita la tercera.</translation>
    </message>
    <message>
        <source>This is Verlet as textbooks give it, but the new force takes its drag from the old velocity, which leaves only first order. Give it an estimate of the new velocity.</source>
        <translation>Es el Verlet de los libros, pero la fuerza nueva toma el arrastre de la velocidad vieja, y eso lo deja en primer orden. Dale una estimación de la velocidad nueva.</translation>
    </message>
    <message>
        <source>This is Verlet as kick, drift and kick, but the second kick takes its drag from the half-step velocity, which leaves only first order. Give it an estimate of the new velocity.</source>
        <translation>Es Verlet como impulso, avance e impulso, pero el segundo impulso toma el arrastre de la velocidad de medio paso, y eso lo deja en primer orden. Dale una estimación de la velocidad nueva.</translation>
    </message>
    <message>
        <source>The new force is worked out before the position has moved, so it is a step late. Move first, and then work it out.</source>
        <translation>La fuerza nueva se calcula antes de mover la posición, así que llega un paso tarde. Mueve primero y calcúlala después.</translation>
    </message>
    <message>
        <source>The move lacks the half of a h²/2.</source>
        <translation>Al movimiento le falta el medio de a h²/2.</translation>
    </message>
    <message>
        <source>The velocity takes the sum of the two forces, where it needs their mean.</source>
        <translation>La velocidad toma la suma de las dos fuerzas, y necesita su media.</translation>
    </message>
    <message>
        <source>Both half kicks are taken with the whole step.</source>
        <translation>Los dos medios impulsos se dan con el paso entero.</translation>
    </message>
    <message>
        <source>The move has no term in h². In C, C# and Java, `1/2` is 0; write `0.5`.</source>
        <translation>El movimiento no tiene término en h². En C, C# y Java, `1/2` es 0; escribe `0.5`.</translation>
    </message>
    <message>
        <source>The stage in the middle goes a whole step ahead, where it should go half.</source>
        <translation>La etapa intermedia avanza un paso entero, y debería avanzar medio.</translation>
    </message>
    <message>
        <source>The two stages in the middle go a whole step ahead, where they should go half.</source>
        <translation>Las dos etapas intermedias avanzan un paso entero, y deberían avanzar medio.</translation>
    </message>
    <message>
        <source>The step takes the sum of the two slopes, where it needs their mean.</source>
        <translation>El paso toma la suma de las dos pendientes, y necesita su media.</translation>
    </message>
    <message>
        <source>The acceleration is added to the velocity without being multiplied by the step.</source>
        <translation>La aceleración se suma a la velocidad sin multiplicarla por el paso.</translation>
    </message>
    <message>
        <source>The velocity is added to the position without being multiplied by the step.</source>
        <translation>La velocidad se suma a la posición sin multiplicarla por el paso.</translation>
    </message>
    <message>
        <source>Neither line multiplies by the step, so each frame counts as a whole unit of time.</source>
        <translation>Ninguna línea multiplica por el paso, así que cada fotograma cuenta como una unidad de tiempo entera.</translation>
    </message>
    <message>
        <source>The acceleration in the move is multiplied by the step once, where it needs h².</source>
        <translation>En el movimiento, la aceleración se multiplica una vez por el paso, y necesita h².</translation>
    </message>
    <message>
        <source>The stages add their slopes to the state without multiplying them by the step.</source>
        <translation>Las etapas suman sus pendientes al estado sin multiplicarlas por el paso.</translation>
    </message>
    <message>
        <source>The force has the wrong sign: it pushes where it should pull.</source>
        <translation>La fuerza tiene el signo cambiado: empuja donde debería tirar.</translation>
    </message>
    <message>
        <source>The position moves against the velocity.</source>
        <translation>La posición se mueve en contra de la velocidad.</translation>
    </message>
    <message>
        <source>The acceleration in the move has the wrong sign.</source>
        <translation>En el movimiento, la aceleración tiene el signo cambiado.</translation>
    </message>
    <message>
        <source>The drag has the wrong sign: it speeds the body up.</source>
        <translation>El arrastre tiene el signo cambiado: acelera el cuerpo.</translation>
    </message>
    <message>
        <source>Each step multiplies the velocity by {factor}, whatever its length, so the damping depends on the frame rate. Remove that factor, or if you want the damping, make it depend on the step.</source>
        <translation>Cada paso multiplica la velocidad por {factor}, dure lo que dure, así que la amortiguación depende de la tasa de fotogramas. Quita ese factor o, si quieres la amortiguación, haz que dependa del paso.</translation>
    </message>
    <message>
        <source>The positions are right, but the velocity that you write is half a step behind them, so your energy wobbles more than it should. Add half a kick to the value that you write.</source>
        <translation>Las posiciones son correctas, pero la velocidad que escribes va medio paso por detrás, y tu energía oscila más de lo debido. Suma medio impulso al valor que escribes.</translation>
    </message>
    <message>
        <source>The positions are right, but the velocity that you write is half a step ahead of them, so your energy wobbles more than it should. Take half a kick off the value that you write.</source>
        <translation>Las posiciones son correctas, pero la velocidad que escribes va medio paso por delante, y tu energía oscila más de lo debido. Resta medio impulso al valor que escribes.</translation>
    </message>
    <message>
        <source>a spring</source>
        <translation>un resorte</translation>
    </message>
    <message>
        <source>Only k/mass shows in the motion, so the mass was taken as 1.</source>
        <translation>En el movimiento solo se ve k/mass, así que se tomó la masa como 1.</translation>
    </message>
    <message>
        <source>a spring with a rest point</source>
        <translation>un resorte con un punto de reposo</translation>
    </message>
    <message>
        <source>a pendulum</source>
        <translation>un péndulo</translation>
    </message>
    <message>
        <source>Only g/length shows in the motion, so the length was taken as 1.</source>
        <translation>En el movimiento solo se ve g/length, así que se tomó la longitud como 1.</translation>
    </message>
    <message>
        <source>a damped pendulum</source>
        <translation>un péndulo amortiguado</translation>
    </message>
    <message>
        <source>a pendulum whose angle is in degrees</source>
        <translation>un péndulo con el ángulo en grados</translation>
    </message>
    <message>
        <source>an orbit</source>
        <translation>una órbita</translation>
    </message>
    <message>
        <source>an orbit round another point than the origin</source>
        <translation>una órbita alrededor de un punto que no es el origen</translation>
    </message>
    <message>
        <source>a projectile</source>
        <translation>un proyectil</translation>
    </message>
    <message>
        <source>a projectile with drag</source>
        <translation>un proyectil con arrastre</translation>
    </message>
    <message>
        <source>Verlet retraces every step: it is **time-reversible**. Symplectic Euler misses the start by {distance1:2} in (x, v).</source>
        <translation>Verlet desanda cada paso: es **reversible en el tiempo**. Euler simpléctico acaba a {distance1:2} del inicio, en (x, v).</translation>
    </message>
    <message>
        <source>Verlet, twice: h = {h1} on the left, {h2} on the right. The **error** is the distance in (x, v) from the exact solution.</source>
        <translation>Verlet, dos veces: h = {h1} a la izquierda, {h2} a la derecha. El **error** es la distancia en (x, v) a la solución exacta.</translation>
    </message>
    <message>
        <source>The last stage goes half a step ahead, where it should go a whole one.</source>
        <translation>La última etapa avanza medio paso, cuando debería avanzar uno entero.</translation>
    </message>
    <message>
        <source>The step takes the slope in the middle for half a step, where it should take it for the whole.</source>
        <translation>El paso aplica la pendiente del punto medio durante medio paso, cuando debería aplicarla durante el paso entero.</translation>
    </message>
    <message>
        <source>The velocity takes the force in the middle with an extra ½, where it should take it for the whole step.</source>
        <translation>La velocidad toma la fuerza del punto medio con un ½ de más, cuando debería tomarla durante el paso entero.</translation>
    </message>
    <message>
        <source>The position takes the velocity in the middle with an extra ½, where it should take it for the whole step.</source>
        <translation>La posición toma la velocidad del punto medio con un ½ de más, cuando debería tomarla durante el paso entero.</translation>
    </message>
    <message>
        <source>The second slope is taken half a step ahead, where the mean of two slopes needs it a whole step ahead.</source>
        <translation>La segunda pendiente se toma medio paso adelante, cuando la media de dos pendientes la necesita un paso entero adelante.</translation>
    </message>
    <message>
        <source>The velocity takes the mean of the two forces with an extra ½.</source>
        <translation>La velocidad toma la media de las dos fuerzas con un ½ de más.</translation>
    </message>
    <message>
        <source>A step that ends beyond the floor is put back on it, and the speed into it is turned back and multiplied by `bounce`.</source>
        <translation>Un paso que acaba más allá del suelo se devuelve a él, y la velocidad hacia el suelo se invierte y se multiplica por `bounce`.</translation>
    </message>
    <message>
        <source>A step that ends beyond the floor is mirrored in it, and the speed into it is turned back and multiplied by `bounce`.</source>
        <translation>Un paso que acaba más allá del suelo se refleja en él, y la velocidad hacia el suelo se invierte y se multiplica por `bounce`.</translation>
    </message>
    <message>
        <source>When a step ends beyond the floor, both the depth and the speed are turned back and multiplied by `bounce`.</source>
        <translation>Cuando un paso acaba más allá del suelo, la profundidad y la velocidad se invierten y se multiplican por `bounce`.</translation>
    </message>
    <message>
        <source>A body that moves on into the floor stays where it is, and its speed is turned back and multiplied by `bounce`.</source>
        <translation>Un cuerpo que sigue entrando en el suelo se queda donde está, y su velocidad se invierte y se multiplica por `bounce`.</translation>
    </message>
    <message>
        <source>Every step that ends beyond the floor turns the speed round and multiplies it by `bounce`, even on the way out, so the body can stick there.</source>
        <translation>Cada paso que acaba más allá del suelo invierte la velocidad y la multiplica por `bounce`, incluso al salir, así que el cuerpo puede quedarse atascado.</translation>
    </message>
    <message>
        <source>Every step that ends beyond the floor points the speed away from it and multiplies it by `bounce`, even on the way out.</source>
        <translation>Cada paso que acaba más allá del suelo dirige la velocidad hacia fuera de él y la multiplica por `bounce`, incluso al salir.</translation>
    </message>
    <message>
        <source>A body that starts a step beyond the floor is first put back on it, and its speed is turned back and multiplied by `bounce`.</source>
        <translation>Un cuerpo que empieza un paso más allá del suelo se devuelve primero a él, y su velocidad se invierte y se multiplica por `bounce`.</translation>
    </message>
    <message>
        <source>A body that starts a step beyond the floor, and moves on into it, first has its speed turned back and multiplied by `bounce`.</source>
        <translation>Si un cuerpo empieza un paso más allá del suelo y sigue entrando en él, primero su velocidad se invierte y se multiplica por `bounce`.</translation>
    </message>
    <message>
        <source>Every step that starts beyond the floor first turns the speed round and multiplies it by `bounce`, even on the way out, so the body can stick there.</source>
        <translation>Cada paso que empieza más allá del suelo invierte primero la velocidad y la multiplica por `bounce`, incluso al salir, así que el cuerpo puede quedarse atascado.</translation>
    </message>
    <message>
        <source>A step that ends beyond the floor leaves out the force, turns the speed round and multiplies it by `bounce`.</source>
        <translation>Un paso que acaba más allá del suelo omite la fuerza, invierte la velocidad y la multiplica por `bounce`.</translation>
    </message>
    <message>
        <source>The velocity takes only the force from after the move. Take half of that, and half of the one from before.</source>
        <translation>La velocidad toma solo la fuerza de después del avance. Toma la mitad de esa y la mitad de la de antes.</translation>
    </message>
    <message>
        <source>The move adds ½ of the force times h², but the new velocity already holds all of it. Leave that term out.</source>
        <translation>El avance suma ½ de la fuerza por h², pero la velocidad nueva ya la contiene entera. Quita ese término.</translation>
    </message>
    <message>
        <source>Boris</source>
        <translation>Boris</translation>
    </message>
    <message>
        <source>Half a drift, a kick with the force at the mean of the old and new velocities, and half a drift. A magnetic field then turns the velocity and keeps its size.</source>
        <translation>Media deriva, un impulso con la fuerza en la media de las velocidades vieja y nueva, y media deriva. Un campo magnético gira así la velocidad y conserva su tamaño.</translation>
    </message>
    <message>
        <source>A driven double well folds a cloud of starts onto one shape.</source>
        <translation>Un doble pozo forzado pliega una nube de inicios en una sola figura.</translation>
    </message>
    <message>
        <source>Epidemic</source>
        <translation>Epidemia</translation>
    </message>
    <message>
        <source>With long steps, the peak comes too late or too soon.</source>
        <translation>Con pasos largos, el pico llega demasiado tarde o demasiado pronto.</translation>
    </message>
    <message>
        <source>Here is one step on a pendulum, whose force is not linear. The slope k is on both sides of the first line, so that line is an equation. **Newton&apos;s method** solves it in rounds. The **residual** is how far its two sides differ.</source>
        <translation>Este es un paso de un péndulo, cuya fuerza no es lineal. La pendiente k está en ambos lados de la primera línea, así que esa línea es una ecuación. El **método de Newton** la resuelve por rondas. El **residuo** es la diferencia entre sus dos lados.</translation>
    </message>
    <message>
        <source>Two symplectic methods take far longer steps: {h1:n} and {h2:n} days. Explicit Euler stands beside them again.</source>
        <translation>Dos métodos simplécticos dan pasos mucho más largos: de {h1:n} y {h2:n} días. Euler explícito vuelve a estar a su lado.</translation>
    </message>
    <message>
        <source>A shorter step strays less. One curve has h = {h1}; the other takes twice as many steps of {h2}.</source>
        <translation>Un paso más corto se desvía menos. Una curva tiene h = {h1}; la otra da el doble de pasos de {h2}.</translation>
    </message>
    <message>
        <source>The first doubles its energy by t = {t/2:2}. When does the one with half the step?</source>
        <translation>La primera duplica su energía en t = {t/2:2}. ¿Cuándo lo hace la de medio paso?</translation>
    </message>
    <message>
        <source>A method&apos;s **cost** is how often it computes the force. Verlet calls `accel` twice. This spring has no drag. The chart counts the forces of {frame:n} steps.</source>
        <translation>El **costo** de un método es cuántas veces calcula la fuerza. Verlet llama a `accel` dos veces. Este resorte no tiene arrastre. La gráfica cuenta las fuerzas de {frame:n} pasos.</translation>
    </message>
    <message>
        <source>The worst link stretched by {max_strain1:%} and by {max_strain2:%}. Each iteration passes the pull only a link or two along.</source>
        <translation>El peor enlace se estiró un {max_strain1:%} y un {max_strain2:%}. Cada iteración transmite el tirón solo uno o dos enlaces.</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Chart</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>Quitar zoom</translation>
    </message>
    <message>
        <source>no slope</source>
        <translation>sin pendiente</translation>
    </message>
    <message>
        <source>slope %1, %2 a step</source>
        <translation>pend. %1, %2 por paso</translation>
    </message>
    <message>
        <source>slope %1</source>
        <translation>pend. %1</translation>
    </message>
    <message>
        <source>Global error</source>
        <translation>Error global</translation>
    </message>
    <message>
        <source>Global error by cost</source>
        <translation>Error global por costo</translation>
    </message>
    <message>
        <source>Local error</source>
        <translation>Error local</translation>
    </message>
    <message>
        <source>force evaluations</source>
        <translation>evaluaciones de fuerza</translation>
    </message>
    <message>
        <source>step h</source>
        <translation>paso h</translation>
    </message>
    <message>
        <source>error of one step</source>
        <translation>error de un paso</translation>
    </message>
    <message>
        <source>error at t = %1</source>
        <translation>error en t = %1</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Equal cost</source>
        <translation>Igual costo</translation>
    </message>
    <message>
        <source>Set the substeps so that all panes spend the same force evaluations</source>
        <translation>Ajusta los subpasos para que todos los paneles evalúen la fuerza las mismas veces</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>fotograma</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>The numbers behind the charts</source>
        <translation>Los números de las gráficas</translation>
    </message>
    <message>
        <source>no prediction</source>
        <translation>sin predicción</translation>
    </message>
    <message>
        <source>E = E₀ · %1 at step n</source>
        <translation>E = E₀ · %1 en el paso n</translation>
    </message>
    <message>
        <source>theory</source>
        <translation>teoría</translation>
    </message>
    <message>
        <source>modified energy</source>
        <translation>energía modificada</translation>
    </message>
    <message>
        <source>real time</source>
        <translation>tiempo real</translation>
    </message>
    <message>
        <source>wall time</source>
        <translation>tiempo de reloj</translation>
    </message>
    <message>
        <source>time t</source>
        <translation>tiempo t</translation>
    </message>
    <message>
        <source>time since restart</source>
        <translation>tiempo desde reinicio</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>divergió</translation>
    </message>
    <message>
        <source>frame %1, t = %2</source>
        <translation>fotograma %1, t = %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>opcional</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potencial</translation>
    </message>
    <message>
        <source>Edit the force</source>
        <translation>Editar la fuerza</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Nube</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Phase-space patch</source>
        <translation>Región de fases</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partículas</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Spread in x</source>
        <translation>Dispersión en x</translation>
    </message>
    <message>
        <source>Spread in v</source>
        <translation>Dispersión en v</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Game loop</source>
        <translation>Bucle de juego</translation>
    </message>
    <message>
        <source>Variable step</source>
        <translation>Paso variable</translation>
    </message>
    <message>
        <source>Fixed step</source>
        <translation>Paso fijo</translation>
    </message>
    <message>
        <source>Fixed step, capped</source>
        <translation>Paso fijo con tope</translation>
    </message>
    <message>
        <source>Step, s</source>
        <translation>Paso, s</translation>
    </message>
    <message>
        <source>You can type 1/120.</source>
        <translation>Puedes escribir 1/120.</translation>
    </message>
    <message>
        <source>Clamp, s</source>
        <translation>Recorte, s</translation>
    </message>
    <message>
        <source>A longer frame counts as this long; 0 is no clamp.</source>
        <translation>Un fotograma más largo cuenta como si durara esto; con 0 no hay recorte.</translation>
    </message>
    <message>
        <source>Cap, steps</source>
        <translation>Tope, pasos</translation>
    </message>
    <message>
        <source>The most steps in one displayed frame.</source>
        <translation>El máximo de pasos por fotograma mostrado.</translation>
    </message>
    <message>
        <source>Keep the backlog</source>
        <translation>Conservar el atraso</translation>
    </message>
    <message>
        <source>Interpolate</source>
        <translation>Interpolar</translation>
    </message>
    <message>
        <source>Display, Hz</source>
        <translation>Pantalla, Hz</translation>
    </message>
    <message>
        <source>Try 30, 60 and 144.</source>
        <translation>Prueba con 30, 60 y 144.</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Fluctuación</translation>
    </message>
    <message>
        <source>The share of its length by which a frame may come early or late.</source>
        <translation>La fracción de su duración que un fotograma puede adelantarse o retrasarse.</translation>
    </message>
    <message>
        <source>Stall, s</source>
        <translation>Bloqueo, s</translation>
    </message>
    <message>
        <source>One frame takes this much longer.</source>
        <translation>Un fotograma tarda este tiempo de más.</translation>
    </message>
    <message>
        <source>Stall at, s</source>
        <translation>Bloqueo en, s</translation>
    </message>
    <message>
        <source>The wall time at which that happens.</source>
        <translation>El tiempo de reloj en que eso ocurre.</translation>
    </message>
    <message>
        <source>Step cost, s</source>
        <translation>Costo/paso, s</translation>
    </message>
    <message>
        <source>The wall time that one step takes.</source>
        <translation>El tiempo de reloj que tarda un paso.</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Enjambre</translation>
    </message>
    <message>
        <source>Clock laboratory</source>
        <translation>Laboratorio del reloj</translation>
    </message>
    <message>
        <source>Cap the speed</source>
        <translation>Limitar velocidad</translation>
    </message>
    <message>
        <source>%1: %2 is not a number: %3</source>
        <translation>%1: %2 no es un número: %3</translation>
    </message>
    <message>
        <source>Pane</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Pane %1</source>
        <translation>Panel %1</translation>
    </message>
    <message>
        <source>Remove the huge step</source>
        <translation>Quitar el paso enorme</translation>
    </message>
    <message>
        <source>Take one huge step</source>
        <translation>Dar un paso enorme</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensiones</translation>
    </message>
    <message>
        <source>1D</source>
        <translation>1D</translation>
    </message>
    <message>
        <source>2D</source>
        <translation>2D</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Change dimensions</source>
        <translation>Cambiar dimensiones</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Position x</source>
        <translation>Posición x</translation>
    </message>
    <message>
        <source>Velocity v</source>
        <translation>Velocidad v</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Time per frame</source>
        <translation>Tiempo/fotogr.</translation>
    </message>
    <message>
        <source>Simulated time in one frame. A pane&apos;s step is h = frame / substeps.</source>
        <translation>Tiempo simulado en un fotograma. El paso de un panel es h = fotograma / subpasos.</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Fotogramas/s</translation>
    </message>
    <message>
        <source>Playback at speed 1×. It changes no result.</source>
        <translation>Reproducción a velocidad 1×. No cambia ningún resultado.</translation>
    </message>
    <message>
        <source>Restart every</source>
        <translation>Reiniciar cada</translation>
    </message>
    <message>
        <source>Start afresh after this many frames; 0 is never.</source>
        <translation>Empieza de nuevo tras este número de fotogramas; 0 es nunca.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to the limit of %3, not %4</source>
        <translation>%1 debe ser un número entero entre %2 y el límite de %3, no %4</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Edit the rule</source>
        <translation>Editar la regla</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1: no se puede escribir: %2</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg falló: %1</translation>
    </message>
    <message>
        <source>a clip has to end at a later frame than it starts at</source>
        <translation>un clip debe terminar en un fotograma posterior al inicial</translation>
    </message>
    <message>
        <source>the clip would have %1 pictures, more than the limit of %2; shorten it or raise the speed</source>
        <translation>el clip tendría %1 imágenes, más que el límite de %2; acórtalo o sube la velocidad</translation>
    </message>
    <message>
        <source>CSV holds the numbers of charts against time, and none is shown</source>
        <translation>el CSV guarda los números de las gráficas en función del tiempo, y no se muestra ninguna</translation>
    </message>
    <message>
        <source>%1 substeps</source>
        <translation>%1 subpasos</translation>
    </message>
    <message>
        <source>the output needs a file name that ends in one of: .%1</source>
        <translation>la salida necesita un nombre de archivo con una de estas extensiones: .%1</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay suficiente memoria</translation>
    </message>
    <message>
        <source>the picture could not be encoded</source>
        <translation>no se pudo codificar la imagen</translation>
    </message>
    <message>
        <source>%1: cannot be read as a PNG picture: %2</source>
        <translation>%1: no se puede leer como imagen PNG: %2</translation>
    </message>
    <message>
        <source>%1: the picture carries no scene. Only one that Driftlab wrote does, and an image editor may drop it</source>
        <translation>%1: la imagen no contiene ninguna escena. Solo la contienen las que crea Driftlab, y un editor de imágenes puede eliminarla</translation>
    </message>
    <message>
        <source>true energy</source>
        <translation>energía real</translation>
    </message>
    <message>
        <source>out of view</source>
        <translation>fuera de vista</translation>
    </message>
    <message>
        <source>not measurable</source>
        <translation>no medible</translation>
    </message>
    <message>
        <source>every ωh tried</source>
        <translation>todo ωh probado</translation>
    </message>
    <message>
        <source>no step</source>
        <translation>ningún paso</translation>
    </message>
    <message>
        <source>×1, kept</source>
        <translation>×1, se conserva</translation>
    </message>
    <message>
        <source>Order, measured</source>
        <translation>Orden medido</translation>
    </message>
    <message>
        <source>Holds a spring at</source>
        <translation>Resorte estable con</translation>
    </message>
    <message>
        <source>Area, at ωh = 0.1</source>
        <translation>Área, con ωh = 0.1</translation>
    </message>
    <message>
        <source>Time-reversible</source>
        <translation>Reversible en t</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Force evaluations, as written</source>
        <translation>Evaluaciones de fuerza escritas</translation>
    </message>
    <message>
        <source>Report cards</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>shrinks ×¼</source>
        <translation>decrece ×¼</translation>
    </message>
    <message>
        <source>×4 grows</source>
        <translation>×4 crece</translation>
    </message>
    <message>
        <source>map of the spring</source>
        <translation>mapa del resorte</translation>
    </message>
    <message>
        <source>grows steadily</source>
        <translation>crece sin parar</translation>
    </message>
    <message>
        <source>holds: ×1 a step</source>
        <translation>estable: ×1 por paso</translation>
    </message>
    <message>
        <source>grows ×%1 a step</source>
        <translation>crece ×%1 por paso</translation>
    </message>
    <message>
        <source>shrinks ×%1 a step</source>
        <translation>decrece ×%1 por paso</translation>
    </message>
    <message>
        <source>This rule cannot run on the spring.</source>
        <translation>Esta regla no funciona con el resorte.</translation>
    </message>
    <message>
        <source>step ωh</source>
        <translation>paso ωh</translation>
    </message>
    <message>
        <source>damping ratio ζ</source>
        <translation>amortiguamiento ζ</translation>
    </message>
    <message>
        <source>Nothing to draw in this step.</source>
        <translation>Nada que dibujar en este paso.</translation>
    </message>
    <message>
        <source>x across, v up</source>
        <translation>x horiz., v vert.</translation>
    </message>
    <message>
        <source>old v</source>
        <translation>v vieja</translation>
    </message>
    <message>
        <source>new v</source>
        <translation>v nueva</translation>
    </message>
    <message>
        <source>yours: x = %1</source>
        <translation>tuyo: x = %1</translation>
    </message>
    <message>
        <source>this step misses by %1</source>
        <translation>este paso falla por %1</translation>
    </message>
    <message>
        <source>%1 (truly %2)</source>
        <translation>%1 (real: %2)</translation>
    </message>
    <message>
        <source>%1 more: L walks the lines</source>
        <translation>%1 más: L recorre las líneas</translation>
    </message>
    <message>
        <source>≠ differs from %1</source>
        <translation>≠ difiere de %1</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>Cerrar la lección</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>No del todo.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Próxima lección</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Return to the lesson (Backspace)</source>
        <translation>Volver a la lección (Retroceso)</translation>
    </message>
    <message>
        <source>Try a what-if…</source>
        <translation>¿Y si…? Pruébalo</translation>
    </message>
    <message>
        <source>Follow the lesson</source>
        <translation>Seguir la lección</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>tuyo</translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation>%1 Hz</translation>
    </message>
    <message>
        <source>variable step</source>
        <translation>paso variable</translation>
    </message>
    <message>
        <source>step %1 s</source>
        <translation>paso %1 s</translation>
    </message>
    <message>
        <source>cap %1, backlog kept</source>
        <translation>tope %1, guarda atraso</translation>
    </message>
    <message>
        <source>cap %1, backlog dropped</source>
        <translation>tope %1, descarta atraso</translation>
    </message>
    <message>
        <source>interpolated</source>
        <translation>interpolado</translation>
    </message>
    <message>
        <source>accumulator</source>
        <translation>acumulador</translation>
    </message>
    <message>
        <source>steps this frame</source>
        <translation>pasos del fotograma</translation>
    </message>
    <message>
        <source>simulated time</source>
        <translation>tiempo simulado</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>step %1: x = %2</source>
        <translation>paso %1: x = %2</translation>
    </message>
    <message>
        <source>Computing… (Esc cancels)</source>
        <translation>Calculando… (Esc cancela)</translation>
    </message>
    <message>
        <source>Drag the body</source>
        <translation>Arrastrar el cuerpo</translation>
    </message>
    <message>
        <source>Drag the velocity</source>
        <translation>Arrastrar la velocidad</translation>
    </message>
    <message>
        <source>Move the scene</source>
        <translation>Mover la escena</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>substeps</source>
        <translation>subpasos</translation>
    </message>
    <message>
        <source>Substeps</source>
        <translation>Subpasos</translation>
    </message>
    <message>
        <source>Substeps: how many steps this pane takes in each frame</source>
        <translation>Subpasos: cuántos pasos da este panel en cada fotograma</translation>
    </message>
    <message>
        <source>Remove this pane</source>
        <translation>Quitar este panel</translation>
    </message>
    <message>
        <source>Edit the lines…</source>
        <translation>Editar las líneas…</translation>
    </message>
    <message>
        <source>Change method</source>
        <translation>Cambiar método</translation>
    </message>
    <message>
        <source>Change substeps</source>
        <translation>Cambiar subpasos</translation>
    </message>
    <message>
        <source>Add a pane</source>
        <translation>Añadir panel</translation>
    </message>
    <message>
        <source>Remove a pane</source>
        <translation>Quitar panel</translation>
    </message>
    <message>
        <source>… %1 more lines</source>
        <translation>… %1 líneas más</translation>
    </message>
    <message>
        <source>diverged at frame %1</source>
        <translation>divergió en fotograma %1</translation>
    </message>
    <message>
        <source>%1 from the reference</source>
        <translation>a %1 de la referencia</translation>
    </message>
    <message>
        <source>energy error %1</source>
        <translation>error de energía %1</translation>
    </message>
    <message>
        <source>wall time %1 s</source>
        <translation>reloj %1 s</translation>
    </message>
    <message>
        <source>%1 particles</source>
        <translation>%1 partículas</translation>
    </message>
    <message>
        <source>top speed %1</source>
        <translation>vel. máx. %1</translation>
    </message>
    <message>
        <source>escaped %1</source>
        <translation>escapó %1</translation>
    </message>
    <message>
        <source>too stretched to measure</source>
        <translation>muy estirada para medirla</translation>
    </message>
    <message>
        <source>area ×%1</source>
        <translation>área ×%1</translation>
    </message>
    <message>
        <source>Blank screen</source>
        <translation>Pantalla vacía</translation>
    </message>
    <message>
        <source>Best Device</source>
        <translation>Mejor dispositivo</translation>
    </message>
    <message>
        <source>Best Precision</source>
        <translation>Mejor precisión</translation>
    </message>
    <message>
        <source>Change precision</source>
        <translation>Cambiar precisión</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Add Pane</source>
        <translation>&amp;Añadir panel</translation>
    </message>
    <message>
        <source>Re&amp;move Selected Pane</source>
        <translation>&amp;Quitar el panel seleccionado</translation>
    </message>
    <message>
        <source>Edit Selected Pane&apos;s &amp;Lines</source>
        <translation>Editar las &amp;líneas del panel seleccionado</translation>
    </message>
    <message>
        <source>&amp;Select Pane</source>
        <translation>&amp;Seleccionar panel</translation>
    </message>
    <message>
        <source>Ex&amp;plain</source>
        <translation>E&amp;xplicar</translation>
    </message>
    <message>
        <source>Next Line (L)</source>
        <translation>Otra línea (L)</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explicar</translation>
    </message>
    <message>
        <source>Next &amp;Line</source>
        <translation>&amp;Línea siguiente</translation>
    </message>
    <message>
        <source>Previous Line</source>
        <translation>Línea anterior</translation>
    </message>
    <message>
        <source>&amp;Theory over Measurement</source>
        <translation>&amp;Teoría sobre la medición</translation>
    </message>
    <message>
        <source>Table of &amp;Numbers</source>
        <translation>Tabla de &amp;números</translation>
    </message>
    <message>
        <source>&amp;Report Cards</source>
        <translation>&amp;Fichas de los métodos</translation>
    </message>
    <message>
        <source>&amp;Convergence</source>
        <translation>&amp;Convergencia</translation>
    </message>
    <message>
        <source>&amp;Equal Cost</source>
        <translation>I&amp;gual costo</translation>
    </message>
    <message>
        <source>Show the &amp;Kernel</source>
        <translation>Mostrar el &amp;kernel</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>&amp;Movimiento</translation>
    </message>
    <message>
        <source>Step &amp;Inspector</source>
        <translation>&amp;Inspector de pasos</translation>
    </message>
    <message>
        <source>&amp;Phase Portrait</source>
        <translation>&amp;Retrato de fases</translation>
    </message>
    <message>
        <source>&amp;Stability Map</source>
        <translation>Mapa de &amp;estabilidad</translation>
    </message>
    <message>
        <source>%1: %2 × %3</source>
        <translation>%1: %2 × %3</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Another export is still running.</source>
        <translation>Aún hay otra exportación en curso.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>ffmpeg is not installed, so the clip is numbered pictures in %1</source>
        <translation>ffmpeg no está instalado, así que el clip son imágenes numeradas en %1</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>La imagen está en el portapapeles.</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <translation>Dibujo PDF</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabla CSV</translation>
    </message>
    <message>
        <source>MP4 clip</source>
        <translation>Clip MP4</translation>
    </message>
    <message>
        <source>GIF clip</source>
        <translation>Clip GIF</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>&amp;Qué</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Tamaño</translation>
    </message>
    <message>
        <source>F&amp;rom frame</source>
        <translation>&amp;Del fotograma</translation>
    </message>
    <message>
        <source>&amp;To frame</source>
        <translation>&amp;Al fotograma</translation>
    </message>
    <message>
        <source>The whole view</source>
        <translation>Toda la vista</translation>
    </message>
    <message>
        <source>The clip plays at the window&apos;s present speed.</source>
        <translation>El clip se reproduce a la velocidad actual de la ventana.</translation>
    </message>
    <message>
        <source>ffmpeg is not installed, so the clip will be a folder of numbered pictures.</source>
        <translation>ffmpeg no está instalado, así que el clip será una carpeta de imágenes numeradas.</translation>
    </message>
    <message>
        <source>The picture carries its scene and frame. Drop it on this window to open them again.</source>
        <translation>La imagen guarda su escena y su fotograma. Suéltala en esta ventana para volver a abrirlos.</translation>
    </message>
    <message>
        <source>Lines and text stay sharp at any size. Swarms and stability maps are pictures within it.</source>
        <translation>Las líneas y el texto se ven nítidos a cualquier tamaño. Los enjambres y los mapas de estabilidad se incrustan como imágenes.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save Scene &amp;As…</source>
        <translation>Guardar escena &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Check My Simulation…</source>
        <translation>Comprobar &amp;mi simulación…</translation>
    </message>
    <message>
        <source>Choose the table that your program wrote</source>
        <translation>Elige la tabla que generó tu programa</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.dat)</source>
        <translation>Tablas (*.csv *.tsv *.txt *.dat)</translation>
    </message>
    <message>
        <source>&amp;Put My Simulation Away</source>
        <translation>&amp;Quitar mi simulación</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>¿Guardar los cambios en “%1”?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>the what-if scene</source>
        <translation>la escena de prueba</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Scenes, lessons and pictures (*.toml *.png)</source>
        <translation>Escenas, lecciones e imágenes (*.toml *.png)</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>Guardar la escena</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>Guardar la lección</translation>
    </message>
    <message>
        <source>Select a pane, or answer a question</source>
        <translation>Seleccionar un panel o responder una pregunta</translation>
    </message>
    <message>
        <source>On a chart, click to go there, drag or scroll to zoom, and right-click to zoom out.</source>
        <translation>En una gráfica, haz clic para ir a ese punto, arrastra o usa la rueda para ampliar y haz clic derecho para alejar.</translation>
    </message>
    <message>
        <source>Double-click a heading to enlarge its pane or chart.</source>
        <translation>Haz doble clic en un encabezado para ampliar su panel o su gráfica.</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>Teclado y ratón</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>&amp;Teclado y ratón</translation>
    </message>
    <message>
        <source>&amp;About Driftlab</source>
        <translation>&amp;Acerca de Driftlab</translation>
    </message>
    <message>
        <source>About Driftlab</source>
        <translation>Acerca de Driftlab</translation>
    </message>
    <message>
        <source>Driftlab %1 shows why simulations drift.

It runs on Qt %2, and uses Qt Charts under the GNU GPL, version 3.</source>
        <translation>Driftlab %1 muestra por qué hay deriva en las simulaciones.

Funciona sobre Qt %2 y usa Qt Charts bajo la GNU GPL, versión 3.</translation>
    </message>
    <message>
        <source>The function advance() is made from the pane&apos;s lines and the force; the rest is the same for every rule. %1</source>
        <translation>La función advance() se genera a partir de las líneas del panel y de la fuerza; el resto es igual para todas las reglas. %1</translation>
    </message>
    <message>
        <source>The kernel of pane %1, in %2</source>
        <translation>El kernel del panel %1, en %2</translation>
    </message>
    <message>
        <source>&amp;Swarm</source>
        <translation>&amp;Enjambre</translation>
    </message>
    <message>
        <source>&amp;Clock Laboratory</source>
        <translation>Laboratorio del &amp;reloj</translation>
    </message>
    <message>
        <source>Speed Ca&amp;p</source>
        <translation>&amp;Tope de velocidad</translation>
    </message>
    <message>
        <source>One &amp;Huge Step</source>
        <translation>Un &amp;paso enorme</translation>
    </message>
    <message>
        <source>Every pane has taken one step of %1 s. Switch the speed cap (X) to see what it held back; H takes the step away.</source>
        <translation>Cada panel ha dado un paso de %1 s. Alterna el tope de velocidad (X) para ver lo que contuvo; H quita el paso.</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>Le&amp;cciones</translation>
    </message>
    <message>
        <source>&amp;Next Beat or Frame</source>
        <translation>Etapa o fotograma &amp;siguiente</translation>
    </message>
    <message>
        <source>Add this view as a beat</source>
        <translation>Añadir esta vista como etapa</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Mi lección</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>&amp;Copiar imagen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>Eje&amp;mplos</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Dispositivo</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>&amp;Blank the Screen</source>
        <translation>&amp;Ocultar la pantalla</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>Show or Hide P&amp;arameters</source>
        <translation>&amp;Mostrar u ocultar parámetros</translation>
    </message>
    <message>
        <source>&amp;Larger Type and Lines</source>
        <translation>Letra y líneas más &amp;grandes</translation>
    </message>
    <message>
        <source>&amp;Smaller Type and Lines</source>
        <translation>Letra y líneas más pe&amp;queñas</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>Tamaño &amp;normal</translation>
    </message>
    <message>
        <source>&amp;Cancel or Dismiss</source>
        <translation>Cancelar o c&amp;errar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Unsaved changes would not survive a crash. %1</source>
        <translation>Los cambios sin guardar se perderían en un cierre inesperado. %1</translation>
    </message>
    <message>
        <source>Recover the scene</source>
        <translation>Recuperar la escena</translation>
    </message>
    <message>
        <source>Recovered scene</source>
        <translation>Escena recuperada</translation>
    </message>
    <message>
        <source>The recovered copy is damaged, and is kept in %1. %2</source>
        <translation>La copia recuperada está dañada y se conserva en %1. %2</translation>
    </message>
    <message>
        <source>Running slower than real time</source>
        <translation>Más lento que el tiempo real</translation>
    </message>
    <message>
        <source>New here? Start with lesson 1 →</source>
        <translation>¿Primera vez? Ve a la lección 1 →</translation>
    </message>
    <message>
        <source>swarm in %1</source>
        <translation>enjambre en %1</translation>
    </message>
    <message>
        <source>Looking for a GPU…</source>
        <translation>Buscando una GPU…</translation>
    </message>
    <message>
        <source>Computing to frame %1: %p %</source>
        <translation>Calculando hasta fotograma %1: %p %</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotogr.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Change system</source>
        <translation>Cambiar sistema</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Frame &amp;Back</source>
        <translation>Fotograma &amp;anterior</translation>
    </message>
    <message>
        <source>Substep Back</source>
        <translation>Subpaso anterior</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>Re&amp;producir o pausar</translation>
    </message>
    <message>
        <source>Substep Forward</source>
        <translation>Subpaso siguiente</translation>
    </message>
    <message>
        <source>Frame &amp;Forward</source>
        <translation>Fotograma &amp;siguiente</translation>
    </message>
    <message>
        <source>Type a number and press Enter to go there</source>
        <translation>Escribe un número y pulsa Enter para ir allí</translation>
    </message>
    <message>
        <source>&amp;Go to Frame…</source>
        <translation>&amp;Ir al fotograma…</translation>
    </message>
    <message>
        <source>Fast Forward 1000 Periods</source>
        <translation>Avanzar 1000 periodos</translation>
    </message>
    <message>
        <source>Go to Furthest Frame</source>
        <translation>Ir al fotograma más lejano</translation>
    </message>
    <message>
        <source>The frame must be a whole number from 0 to the limit of %1, not %2</source>
        <translation>El fotograma debe ser un número entero entre 0 y el límite de %1, no %2</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>vel.</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>&amp;Enlarge Selected Pane</source>
        <translation>&amp;Ampliar el panel seleccionado</translation>
    </message>
    <message>
        <source>Enlarge Next C&amp;hart</source>
        <translation>Ampliar la gráfica &amp;siguiente</translation>
    </message>
    <message>
        <source>Zoom Charts In</source>
        <translation>Acercar las gráficas</translation>
    </message>
    <message>
        <source>Zoom Charts Out</source>
        <translation>Alejar las gráficas</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Next Theme</source>
        <translation>Tema siguiente</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>energy E</source>
        <translation>energía E</translation>
    </message>
    <message>
        <source>Energy error</source>
        <translation>Error de energía</translation>
    </message>
    <message>
        <source>relative error</source>
        <translation>error relativo</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
    </message>
    <message>
        <source>Energy error, logarithmic</source>
        <translation>Error de energía, logarítmico</translation>
    </message>
    <message>
        <source>|relative error|</source>
        <translation>|error relativo|</translation>
    </message>
    <message>
        <source>|error|</source>
        <translation>|error|</translation>
    </message>
    <message>
        <source>Displacement and %1</source>
        <translation>Desplazamiento y %1</translation>
    </message>
    <message>
        <source>displacement x</source>
        <translation>desplazamiento x</translation>
    </message>
    <message>
        <source>Distance from the exact solution</source>
        <translation>Distancia a la solución exacta</translation>
    </message>
    <message>
        <source>Distance from the reference</source>
        <translation>Distancia a la referencia</translation>
    </message>
    <message>
        <source>distance in (x, v)</source>
        <translation>distancia en (x, v)</translation>
    </message>
    <message>
        <source>Amplitude error</source>
        <translation>Error de amplitud</translation>
    </message>
    <message>
        <source>Phase error</source>
        <translation>Error de fase</translation>
    </message>
    <message>
        <source>radians ahead</source>
        <translation>adelanto, rad</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Momento angular</translation>
    </message>
    <message>
        <source>x × v</source>
        <translation>x × v</translation>
    </message>
    <message>
        <source>Precession</source>
        <translation>Precesión</translation>
    </message>
    <message>
        <source>radians turned</source>
        <translation>radianes girados</translation>
    </message>
    <message>
        <source>Simulated against wall time</source>
        <translation>Tiempo simulado y de reloj</translation>
    </message>
    <message>
        <source>Steps in each displayed frame</source>
        <translation>Pasos por fotograma mostrado</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>pasos</translation>
    </message>
    <message>
        <source>Accumulator</source>
        <translation>Acumulador</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>milisegundos</translation>
    </message>
    <message>
        <source>Stutter</source>
        <translation>Tirones</translation>
    </message>
    <message>
        <source>apparent speed</source>
        <translation>vel. aparente</translation>
    </message>
    <message>
        <source>Swarm: mean energy</source>
        <translation>Enjambre: energía media</translation>
    </message>
    <message>
        <source>Swarm: spread of energy</source>
        <translation>Enjambre: dispersión de energía</translation>
    </message>
    <message>
        <source>standard deviation</source>
        <translation>desviación estándar</translation>
    </message>
    <message>
        <source>Swarm: escaped</source>
        <translation>Enjambre: escapes</translation>
    </message>
    <message>
        <source>share</source>
        <translation>fracción</translation>
    </message>
    <message>
        <source>Swarm: top speed</source>
        <translation>Enjambre: vel. máxima</translation>
    </message>
    <message>
        <source>Swarm: area of the patch</source>
        <translation>Enjambre: área de la región</translation>
    </message>
    <message>
        <source>area ÷ first area</source>
        <translation>área ÷ área inicial</translation>
    </message>
    <message>
        <source>There is no energy chart, because energy needs a potential and this force has none. Type one, or choose the distance from the reference in the heading above.</source>
        <translation>No hay gráfica de energía, porque la energía requiere un potencial y esta fuerza no lo tiene. Escribe uno, o elige la distancia a la referencia en el encabezado de arriba.</translation>
    </message>
    <message>
        <source>The first row is not the scene&apos;s start. Check the start, and that each row is written before its step is taken.</source>
        <translation>La primera fila no es el inicio de la escena. Comprueba el inicio y que cada fila se escriba antes de dar su paso.</translation>
    </message>
    <message>
        <source>Your data follow %1.</source>
        <translation>Tus datos siguen el método %1.</translation>
    </message>
    <message>
        <source>They leave the first pane, %1, at frame %2.</source>
        <translation>Se apartan del primer panel, %1, en el fotograma %2.</translation>
    </message>
    <message>
        <source>They agree with the first pane, %1, in every row.</source>
        <translation>Coinciden con el primer panel, %1, en todas las filas.</translation>
    </message>
    <message>
        <source>a recording can be checked only against equal steps, and this scene has game loops or a huge step</source>
        <translation>un registro solo se puede comparar con pasos iguales, y esta escena tiene bucles de juego o un paso enorme</translation>
    </message>
    <message>
        <source>%1: the last row lies beyond the limit of %2 steps</source>
        <translation>%1: la última fila supera el límite de %2 pasos</translation>
    </message>
    <message>
        <source>radial velocity</source>
        <translation>velocidad radial</translation>
    </message>
    <message>
        <source>frames must be whole numbers that rise from row to row, and %1 is not</source>
        <translation>los fotogramas deben ser números enteros que aumenten de fila en fila, y %1 no lo cumple</translation>
    </message>
    <message>
        <source>This is none of the stock methods.</source>
        <translation>No es ninguno de los métodos predefinidos.</translation>
    </message>
    <message>
        <source>On the unit spring, this is %1.</source>
        <translation>En el resorte unitario, esto es %1.</translation>
    </message>
    <message>
        <source>On its own system, this is %1.</source>
        <translation>En su propio sistema, esto es %1.</translation>
    </message>
    <message>
        <source>velocity and time</source>
        <translation>la velocidad ni el tiempo</translation>
    </message>
    <message>
        <source>time</source>
        <translation>el tiempo</translation>
    </message>
    <message>
        <source>This is %1, for forces that ignore %2.</source>
        <translation>Esto es %1, para fuerzas en las que no influye %2.</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>la velocidad</translation>
    </message>
    <message>
        <source>This is %1.</source>
        <translation>Esto es %1.</translation>
    </message>
    <message>
        <source>%1; then the system makes %2</source>
        <translation>%1; luego el sistema impone %2</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1: no se puede leer: %2</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>%1: the file is larger than the limit of %2 MiB</source>
        <translation>%1: el archivo supera el límite de %2 MiB</translation>
    </message>
    <message>
        <source>this looks like a decimal comma; write numbers with a point, as in 0.5</source>
        <translation>esto parece una coma decimal; escribe los números con punto, como en 0.5</translation>
    </message>
    <message>
        <source>a number needs a digit on both sides of its point, as in 0.5 or 1.0</source>
        <translation>un número necesita un dígito a cada lado del punto, como en 0.5 o 1.0</translation>
    </message>
    <message>
        <source>this line has a curly quote, dash or space from a word processor; retype it plainly</source>
        <translation>esta línea tiene comillas, guiones o espacios tipográficos de un procesador de textos; vuelve a escribirla con caracteres simples</translation>
    </message>
    <message>
        <source>text must stand in quotes, as in kind = &quot;spring&quot;</source>
        <translation>el texto debe ir entre comillas, como en kind = &quot;spring&quot;</translation>
    </message>
    <message>
        <source>not valid TOML: %1</source>
        <translation>no es TOML válido: %1</translation>
    </message>
    <message>
        <source>nesting is deeper than the limit of 64</source>
        <translation>el anidamiento supera el límite de 64</translation>
    </message>
    <message>
        <source>%1 must be a finite number, not %2</source>
        <translation>%1 debe ser un número finito, no %2</translation>
    </message>
    <message>
        <source>%1 must be a number, without quotes</source>
        <translation>%1 debe ser un número, sin comillas</translation>
    </message>
    <message>
        <source>%1 must be a number</source>
        <translation>%1 debe ser un número</translation>
    </message>
    <message>
        <source>the key %1</source>
        <translation>la clave %1</translation>
    </message>
    <message>
        <source>%1 must be text in quotes</source>
        <translation>%1 debe ser texto entre comillas</translation>
    </message>
    <message>
        <source>%1 must be true or false</source>
        <translation>%1 debe ser true o false</translation>
    </message>
    <message>
        <source>%1 must be a table, headed [%2]</source>
        <translation>%1 debe ser una tabla, con el encabezado [%2]</translation>
    </message>
    <message>
        <source>each %1 must be headed [[%2]], in double brackets</source>
        <translation>cada %1 debe llevar el encabezado [[%2]], entre corchetes dobles</translation>
    </message>
    <message>
        <source>the %1 %2 The choices are: %3</source>
        <translation>en %1, %2 Las opciones son: %3</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>falta %1</translation>
    </message>
    <message>
        <source>%1 is not known; did you mean %2?</source>
        <translation>%1 no se reconoce; ¿quisiste decir %2?</translation>
    </message>
    <message>
        <source>No GPU works here, so the CPU computes.</source>
        <translation>Aquí no funciona ninguna GPU, así que calcula la CPU.</translation>
    </message>
    <message>
        <source>%1 has no float64, so the CPU computes.</source>
        <translation>%1 no tiene float64, así que calcula la CPU.</translation>
    </message>
    <message>
        <source>the device %1</source>
        <translation>el dispositivo %1</translation>
    </message>
    <message>
        <source>%1 has no float64 on %2</source>
        <translation>%1 no tiene float64 en %2</translation>
    </message>
    <message>
        <source>the GPU was lost</source>
        <translation>se perdió la conexión con la GPU</translation>
    </message>
    <message>
        <source>the GPU is out of memory</source>
        <translation>la GPU se quedó sin memoria</translation>
    </message>
    <message>
        <source>the GPU refused a kernel&apos;s buffers</source>
        <translation>la GPU rechazó los búferes de un kernel</translation>
    </message>
    <message>
        <source>the GPU&apos;s driver refused a kernel</source>
        <translation>el controlador de la GPU rechazó un kernel</translation>
    </message>
    <message>
        <source>a kernel did not compile: %1</source>
        <translation>no se pudo compilar un kernel: %1</translation>
    </message>
    <message>
        <source>the GPU took %1 of %2 steps</source>
        <translation>la GPU dio %1 de %2 pasos</translation>
    </message>
    <message>
        <source>%1 is not available: %2</source>
        <translation>%1 no está disponible: %2</translation>
    </message>
    <message>
        <source>this operating system does not have it</source>
        <translation>este sistema operativo no lo tiene</translation>
    </message>
    <message>
        <source>graphics drivers are left alone until the next start</source>
        <translation>no se usarán los controladores gráficos hasta el próximo inicio</translation>
    </message>
    <message>
        <source>Qt reaches it only through a display, and there is none</source>
        <translation>Qt solo accede a él mediante una pantalla, y no hay ninguna</translation>
    </message>
    <message>
        <source>no working driver was found</source>
        <translation>no se encontró ningún controlador que funcione</translation>
    </message>
    <message>
        <source>the driver has no compute shaders</source>
        <translation>el controlador no tiene shaders de cómputo</translation>
    </message>
    <message>
        <source>this row has %1 cells but the header has %2</source>
        <translation>esta fila tiene %1 celdas, pero el encabezado tiene %2</translation>
    </message>
    <message>
        <source>; decimal commas need `;` between the columns</source>
        <translation>; las comas decimales requieren `;` entre las columnas</translation>
    </message>
    <message>
        <source>two columns of the header could be %1; rename one</source>
        <translation>dos columnas del encabezado podrían ser %1; cambia el nombre de una</translation>
    </message>
    <message>
        <source>%1 belongs at the top of the file, above [system]</source>
        <translation>%1 va al principio del archivo, antes de [system]</translation>
    </message>
    <message>
        <source>%1 must have 1 to 3 components, not %2</source>
        <translation>%1 debe tener de 1 a 3 componentes, no %2</translation>
    </message>
    <message>
        <source>`position` has %1 components but `velocity` has %2; if a comma there is a decimal comma, write a point</source>
        <translation>`position` tiene %1 componentes, pero `velocity` tiene %2; si alguna coma es decimal, escribe un punto</translation>
    </message>
    <message>
        <source>%1 belongs in [system], above [system.parameters]</source>
        <translation>%1 va en [system], antes de [system.parameters]</translation>
    </message>
    <message>
        <source>[system] needs a `kind`, one of: %1</source>
        <translation>[system] necesita un `kind`, uno de estos: %1</translation>
    </message>
    <message>
        <source>[huge_step] needs a `frame` and a `length`</source>
        <translation>[huge_step] necesita `frame` y `length`</translation>
    </message>
    <message>
        <source>a pane has a `method` or a `rule`, not both</source>
        <translation>un panel tiene `method` o `rule`, no ambos</translation>
    </message>
    <message>
        <source>a pane needs either a `method` or a `rule`</source>
        <translation>un panel necesita `method` o `rule`</translation>
    </message>
    <message>
        <source>the file has format %1, which is newer than this Driftlab reads (%2); update Driftlab</source>
        <translation>el archivo tiene el formato %1, más reciente que el que lee este Driftlab (%2); actualiza Driftlab</translation>
    </message>
    <message>
        <source>there is no format %1; write format = %2</source>
        <translation>no existe el formato %1; escribe format = %2</translation>
    </message>
    <message>
        <source>the scene has no [system] table</source>
        <translation>la escena no tiene la tabla [system]</translation>
    </message>
    <message>
        <source>%1 is false: %2</source>
        <translation>%1 es falso: %2</translation>
    </message>
    <message>
        <source>%1 has no value</source>
        <translation>%1 no tiene valor</translation>
    </message>
    <message>
        <source>%1 of the answers are right, where one should be</source>
        <translation>hay %1 respuestas correctas, y debería haber una</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of %2 characters</source>
        <translation>%1 supera el límite de %2 caracteres</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>en %1, %2</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 checks</source>
        <translation>se supera el límite de %1 comprobaciones</translation>
    </message>
    <message>
        <source>a `question` goes with from 2 to the limit of %1 answers, each headed [[beat.answer]]</source>
        <translation>una `question` lleva entre 2 y el límite de %1 respuestas, cada una con el encabezado [[beat.answer]]</translation>
    </message>
    <message>
        <source>the first beat needs a `scene`</source>
        <translation>la primera etapa necesita una `scene`</translation>
    </message>
    <message>
        <source>the scene %1</source>
        <translation>la escena %1</translation>
    </message>
    <message>
        <source>`speed` must be from 1/32 to the limit of 64</source>
        <translation>`speed` debe estar entre 1/32 y el límite de 64</translation>
    </message>
    <message>
        <source>a lesson has from 1 to the limit of %1 beats, each headed [[beat]]</source>
        <translation>una lección tiene entre 1 y el límite de %1 etapas, cada una con el encabezado [[beat]]</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 scenes</source>
        <translation>se supera el límite de %1 escenas</translation>
    </message>
    <message>
        <source>a `{` is never closed; write `{{` for the brace itself</source>
        <translation>hay una `{` sin cerrar; escribe `{{` para obtener la llave misma</translation>
    </message>
    <message>
        <source>in %1, the style must be 1 to 17 digits, `%`, `+%` or `n`</source>
        <translation>en %1, el estilo debe ser de 1 a 17 dígitos, `%`, `+%` o `n`</translation>
    </message>
    <message>
        <source>the chart %1 This scene has: %2</source>
        <translation>la gráfica %1 Esta escena tiene: %2</translation>
    </message>
    <message>
        <source>there are more than the limit of 3 charts</source>
        <translation>se supera el límite de 3 gráficas</translation>
    </message>
    <message>
        <source>the part %1 is not one of: %2</source>
        <translation>la parte %1 no es ninguna de estas: %2</translation>
    </message>
    <message>
        <source>`substep` is written [done, of], as in [1, 4]</source>
        <translation>`substep` se escribe [hechos, total], como en [1, 4]</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exacta</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>referencia</translation>
    </message>
    <message>
        <source>Own rule</source>
        <translation>Regla propia</translation>
    </message>
    <message>
        <source>the rule of pane %1, %2</source>
        <translation>la regla del panel %1, %2</translation>
    </message>
    <message>
        <source>`position` is under the floor</source>
        <translation>`position` está por debajo del suelo</translation>
    </message>
    <message>
        <source>an orbit cannot start at the centre, where the force is infinite; give `position` a distance from it</source>
        <translation>una órbita no puede empezar en el centro, donde la fuerza es infinita; aleja `position` de él</translation>
    </message>
    <message>
        <source>The body hits the centre at t = %1. No step can resolve that pass.</source>
        <translation>El cuerpo choca con el centro en t = %1. Ningún paso puede resolver ese encuentro.</translation>
    </message>
    <message>
        <source>The step cannot resolve the pass at r = %1: it moves the body farther than that.</source>
        <translation>El paso no puede resolver el acercamiento a r = %1: mueve el cuerpo más que esa distancia.</translation>
    </message>
    <message>
        <source>Use well over %1 substeps.</source>
        <translation>Usa bastante más de %1 subpasos.</translation>
    </message>
    <message>
        <source>Shorten the frame.</source>
        <translation>Acorta el fotograma.</translation>
    </message>
    <message>
        <source>the precision %1 is not one of: %2</source>
        <translation>la precisión %1 no es ninguna de estas: %2</translation>
    </message>
    <message>
        <source>%1 must be %2, not %3</source>
        <translation>%1 debe ser %2, no %3</translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation>un número finito</translation>
    </message>
    <message>
        <source>greater than 0</source>
        <translation>mayor que 0</translation>
    </message>
    <message>
        <source>0 or more</source>
        <translation>0 o más</translation>
    </message>
    <message>
        <source>within the limit of %1</source>
        <translation>un valor dentro del límite de %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>al menos %1</translation>
    </message>
    <message>
        <source>%1 must be from %2 to the limit of %3, not %4</source>
        <translation>%1 debe estar entre %2 y el límite de %3, no ser %4</translation>
    </message>
    <message>
        <source>a patch needs a system in one dimension</source>
        <translation>una región necesita un sistema de una dimensión</translation>
    </message>
    <message>
        <source>a ring needs two or three dimensions, and a start further from the origin than `position_spread`</source>
        <translation>un anillo necesita dos o tres dimensiones, y un inicio a más distancia del origen que `position_spread`</translation>
    </message>
    <message>
        <source>the %1 moves in %2 dimension, not %3</source>
        <translation>el sistema %1 se mueve en %2 dimensión, no en %3</translation>
    </message>
    <message>
        <source>the %1 moves in %2 dimensions, not %3</source>
        <translation>el sistema %1 se mueve en %2 dimensiones, no en %3</translation>
    </message>
    <message>
        <source>a scene has from 1 to the limit of %1 panes, not %2</source>
        <translation>una escena tiene entre 1 y el límite de %1 paneles, no %2</translation>
    </message>
    <message>
        <source>small swings grow steadily</source>
        <translation>las oscilaciones pequeñas crecen sin parar</translation>
    </message>
    <message>
        <source>each step multiplies a small swing by %1</source>
        <translation>cada paso multiplica una oscilación pequeña por %1</translation>
    </message>
    <message>
        <source>At %1 steps a period (ωh = %2), %3.</source>
        <translation>Con %1 pasos por periodo (ωh = %2), %3.</translation>
    </message>
    <message>
        <source>It would hold with 1 substep.</source>
        <translation>Con 1 subpaso sería estable.</translation>
    </message>
    <message>
        <source>It would hold with %1 substeps.</source>
        <translation>Con %1 subpasos sería estable.</translation>
    </message>
    <message>
        <source>No number of substeps would hold it.</source>
        <translation>No sería estable con ningún número de subpasos.</translation>
    </message>
    <message>
        <source>Holding it would take more than %1 substeps.</source>
        <translation>Para ser estable necesitaría más de %1 subpasos.</translation>
    </message>
    <message>
        <source>%1 cannot name a parameter: use letters, digits and `_`, and none of x, v, t, h, dt and pi</source>
        <translation>%1 no sirve como nombre de parámetro: usa letras, dígitos y `_`, y evita x, v, t, h, dt y pi</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 parameters</source>
        <translation>se supera el límite de %1 parámetros</translation>
    </message>
    <message>
        <source>The potential does not match the force, so the energy means little. At x = %1 it implies an acceleration of %2, not %3.</source>
        <translation>El potencial no corresponde a la fuerza, así que la energía significa poco. En x = %1 implica una aceleración de %2, no de %3.</translation>
    </message>
    <message>
        <source>the force takes more than the limit of %1 operations</source>
        <translation>la fuerza supera el límite de %1 operaciones</translation>
    </message>
    <message>
        <source>%1 is written %2</source>
        <translation>%1 se escribe %2</translation>
    </message>
    <message>
        <source>a step takes more than the limit of %1 operations, where a sine counts as 50</source>
        <translation>un paso supera el límite de %1 operaciones, donde un seno cuenta como 50</translation>
    </message>
    <message>
        <source>a single number is needed here, not a vector; take its `length(…)` or `.x`</source>
        <translation>aquí hace falta un escalar, no un vector; toma su `length(…)` o su `.x`</translation>
    </message>
    <message>
        <source>a vector is needed here, not a single number; build one with `vec(…)`</source>
        <translation>aquí hace falta un vector, no un escalar; crea uno con `vec(…)`</translation>
    </message>
    <message>
        <source>%1 cannot be assigned: the clock sets it</source>
        <translation>no se puede asignar un valor a %1: lo fija el reloj</translation>
    </message>
    <message>
        <source>%1 is a function; its arguments follow in brackets</source>
        <translation>%1 es una función; sus argumentos van a continuación, entre paréntesis</translation>
    </message>
    <message>
        <source>two vectors cannot be multiplied; use `dot(a, b)` or their components</source>
        <translation>no se pueden multiplicar dos vectores; usa `dot(a, b)` o sus componentes</translation>
    </message>
    <message>
        <source>nothing can be divided by a vector; divide by its `length(…)`</source>
        <translation>no se puede dividir por un vector; divide por su `length(…)`</translation>
    </message>
    <message>
        <source>%1 cannot join a vector and a single number</source>
        <translation>%1 no puede combinar un vector y un escalar</translation>
    </message>
    <message>
        <source>%1 is not a function; write `*` to multiply</source>
        <translation>%1 no es una función; escribe `*` para multiplicar</translation>
    </message>
    <message>
        <source>`accel` can be called in a rule only</source>
        <translation>solo se puede llamar a `accel` en una regla</translation>
    </message>
    <message>
        <source>`accel` is written `accel(x, v)` or `accel(x, v, t)`</source>
        <translation>`accel` se escribe `accel(x, v)` o `accel(x, v, t)`</translation>
    </message>
    <message>
        <source>the rule is longer than the limit of %1 lines</source>
        <translation>la regla supera el límite de %1 líneas</translation>
    </message>
    <message>
        <source>the rule is empty; it needs lines such as `x += v*h`</source>
        <translation>la regla está vacía; necesita líneas como `x += v*h`</translation>
    </message>
    <message>
        <source>a formula is a single expression, on one line</source>
        <translation>una fórmula es una sola expresión, en una línea</translation>
    </message>
    <message>
        <source>the line is longer than the limit of %1 names, numbers and signs</source>
        <translation>la línea supera el límite de %1 nombres, números y signos</translation>
    </message>
    <message>
        <source>%1 has no meaning in a rule</source>
        <translation>%1 no significa nada en una regla</translation>
    </message>
    <message>
        <source>the line ends where %1 should follow</source>
        <translation>la línea termina donde se esperaba %1</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>se esperaba %1, pero se encontró %2</translation>
    </message>
    <message>
        <source>an operator is missing before %1; write `*` to multiply</source>
        <translation>falta un operador antes de %1; escribe `*` para multiplicar</translation>
    </message>
    <message>
        <source>this `)` closes no bracket</source>
        <translation>este `)` no cierra ningún paréntesis</translation>
    </message>
    <message>
        <source>the end of the line</source>
        <translation>el final de la línea</translation>
    </message>
    <message>
        <source>a name to assign to</source>
        <translation>un nombre al que asignar</translation>
    </message>
    <message>
        <source>`=`, `+=` or `-=`</source>
        <translation>`=`, `+=` o `-=`</translation>
    </message>
    <message>
        <source>nesting is deeper than the limit of %1</source>
        <translation>el anidamiento supera el límite de %1</translation>
    </message>
    <message>
        <source>a number, a name or `(`</source>
        <translation>un número, un nombre o `(`</translation>
    </message>
    <message>
        <source>the number %1 is out of range</source>
        <translation>el número %1 está fuera de rango</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>a swarm of %1 in each pane needs %2 GB, and %3 has %4 GB for it; the most that fit are %5</source>
        <translation>un enjambre de %1 en cada panel necesita %2 GB, y %3 dispone de %4 GB; caben como máximo %5</translation>
    </message>
    <message>
        <source>The swarm does not run: %1.</source>
        <translation>El enjambre no se ejecuta: %1.</translation>
    </message>
    <message>
        <source>%1. The CPU computes instead.</source>
        <translation>%1. En su lugar calcula la CPU.</translation>
    </message>
    <message>
        <source>%1 failed: %2. The CPU has taken over.</source>
        <translation>%1 falló: %2. La CPU ha tomado el relevo.</translation>
    </message>
    <message>
        <source>Driftlab did not close properly last time, and there is work that was not saved. Bring it back?</source>
        <translation>Driftlab no se cerró correctamente la última vez y quedó trabajo sin guardar. ¿Quieres recuperarlo?</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>Ask Me &amp;Later</source>
        <translation>Preguntar &amp;luego</translation>
    </message>
    <message>
        <source>there is no display to open a window on. Without one, try:
  driftlab simulate SCENE</source>
        <translation>no hay ninguna pantalla en la que abrir una ventana. Sin pantalla, prueba:
  driftlab simulate SCENE</translation>
    </message>
    <message>
        <source>Last time, Driftlab stopped while it was starting the graphics driver. Compute on the CPU this time?</source>
        <translation>La última vez, Driftlab se detuvo al iniciar el controlador gráfico. ¿Calcular esta vez con la CPU?</translation>
    </message>
    <message>
        <source>Use the &amp;CPU</source>
        <translation>Usar la &amp;CPU</translation>
    </message>
    <message>
        <source>Try the &amp;GPU Again</source>
        <translation>Reintentar con &amp;GPU</translation>
    </message>
    <message>
        <source>there is no `.%1` here: the value has only %2</source>
        <translation>aquí no hay `.%1`: el valor solo tiene %2</translation>
    </message>
    <message>
        <source>one component</source>
        <translation>una componente</translation>
    </message>
    <message>
        <source>two components</source>
        <translation>dos componentes</translation>
    </message>
    <message>
        <source>The panes cost the same. Substeps × force evaluations a step: %1.</source>
        <translation>Los paneles cuestan lo mismo. Subpasos × evaluaciones de fuerza por paso, para %1.</translation>
    </message>
    <message>
        <source>An export is still running. Quit without it?</source>
        <translation>Hay una exportación en curso. ¿Salir sin terminarla?</translation>
    </message>
    <message>
        <source>the table would start at frame %1, after its last frame, %2</source>
        <translation>la tabla empezaría en el fotograma %1, posterior a su último fotograma, %2</translation>
    </message>
    <message>
        <source>The numbers behind the charts, with a row for each frame.</source>
        <translation>Los números de las gráficas, con una fila por fotograma.</translation>
    </message>
    <message>
        <source>The lifetime is now %1 s, so that particles outlive the step.</source>
        <translation>La duración es ahora de %1 s, para que las partículas sobrevivan al paso.</translation>
    </message>
    <message>
        <source>%1 has changed, but is not reloaded, since edits made here are unsaved.</source>
        <translation>%1 ha cambiado, pero no se vuelve a cargar porque hay cambios hechos aquí sin guardar.</translation>
    </message>
    <message>
        <source>Reload the file</source>
        <translation>Volver a cargar el archivo</translation>
    </message>
    <message>
        <source>The file has changed: save a copy</source>
        <translation>El archivo ha cambiado: guardar una copia</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>salida estándar</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>interrumpido</translation>
    </message>
    <message>
        <source>Some characters could not be read: save a copy</source>
        <translation>Algunos caracteres no se pudieron leer: guardar una copia</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8, so some of its characters cannot be read. Save it as UTF-8.</source>
        <translation>%1 no está en UTF-8, así que algunos de sus caracteres no se pueden leer. Guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>%1 has letters that could not be read, and may stand for two names; save the file as UTF-8</source>
        <translation>%1 tiene letras que no se pudieron leer y podría representar dos nombres; guarda el archivo como UTF-8</translation>
    </message>
    <message>
        <source>no reference</source>
        <translation>sin referencia</translation>
    </message>
    <message>
        <source>The reference ends at t = %1: this motion magnifies its errors too much to trust it further.</source>
        <translation>La referencia termina en t = %1: este movimiento amplifica demasiado sus errores para seguir confiando en ella.</translation>
    </message>
    <message>
        <source>there is not enough memory for a clip of %1; the largest that fits is %2</source>
        <translation>no hay memoria suficiente para un clip de %1; el mayor que cabe es de %2</translation>
    </message>
    <message>
        <source>the true motion cannot be followed here</source>
        <translation>aquí no se puede seguir el movimiento real</translation>
    </message>
    <message>
        <source>true energy, in a slice</source>
        <translation>energía real, en un corte</translation>
    </message>
    <message>
        <source>%1 is not known.</source>
        <translation>%1 no se conoce.</translation>
    </message>
    <message>
        <source>a file cannot hold the fraction %1; write %2</source>
        <translation>un archivo no admite la fracción %1; escribe %2</translation>
    </message>
    <message>
        <source>a choice is between two vectors or two numbers, not one of each</source>
        <translation>se elige entre dos vectores o dos números, no uno de cada</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>omitida</translation>
    </message>
    <message>
        <source>%1, kept from the last step</source>
        <translation>%1, guardado del paso anterior</translation>
    </message>
    <message>
        <source>this `else` follows no `if` at the same indentation</source>
        <translation>este `else` no sigue a ningún `if` con la misma sangría</translation>
    </message>
    <message>
        <source>a `keep` line cannot stand inside an `if`</source>
        <translation>una línea `keep` no puede ir dentro de un `if`</translation>
    </message>
    <message>
        <source>`=` and a first value</source>
        <translation>`=` y un valor inicial</translation>
    </message>
    <message>
        <source>this branch is empty; indent its lines, or put them in braces</source>
        <translation>esta rama está vacía; sangra sus líneas o ponlas entre llaves</translation>
    </message>
    <message>
        <source>comparisons cannot be chained; write `a &lt; b and b &lt; c`</source>
        <translation>las comparaciones no se pueden encadenar; escribe `a &lt; b and b &lt; c`</translation>
    </message>
    <message>
        <source>%1 is kept from step to step already</source>
        <translation>%1 ya se conserva de un paso al siguiente</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 `keep` lines</source>
        <translation>hay más líneas `keep` que el límite de %1</translation>
    </message>
    <message>
        <source>a `keep` line runs before the first step, so it cannot read %1; it can read `x`, `v`, `t`, `h`, parameters and earlier `keep` lines</source>
        <translation>una línea `keep` se ejecuta antes del primer paso, así que no puede leer %1; puede leer `x`, `v`, `t`, `h`, los parámetros y las líneas `keep` anteriores</translation>
    </message>
    <message>
        <source>%1 must stay a vector or a number, as its `keep` line starts it; `0*v` is the vector 0</source>
        <translation>%1 debe seguir siendo un vector o un número, como en su línea `keep`; `0*v` es el vector 0</translation>
    </message>
    <message>
        <source>%1 is set in only some branches of an `if`; give it a value before that</source>
        <translation>%1 solo se asigna en algunas ramas de un `if`; dale un valor antes</translation>
    </message>
    <message>
        <source>%1 is not known yet. To carry it from step to step it needs a `keep` line, such as `%2`</source>
        <translation>%1 aún no se conoce. Para llevarlo de un paso al siguiente necesita una línea `keep`, como `%2`</translation>
    </message>
    <message>
        <source>does not converge</source>
        <translation>no converge</translation>
    </message>
    <message>
        <source>Order with drag</source>
        <translation>Orden con rozamiento</translation>
    </message>
    <message>
        <source>This is %1, with v half a step behind.</source>
        <translation>Esto es %1, con v medio paso por detrás.</translation>
    </message>
    <message>
        <source>This is %1, with v half a step ahead.</source>
        <translation>Esto es %1, con v medio paso por delante.</translation>
    </message>
    <message>
        <source>This has the positions of %1, but not its velocities.</source>
        <translation>Tiene las posiciones de %1, pero no sus velocidades.</translation>
    </message>
    <message>
        <source>It does not converge: a shorter step brings it no closer to the true motion.</source>
        <translation>No converge: un paso más corto no lo acerca al movimiento real.</translation>
    </message>
    <message>
        <source>With drag it does not converge.</source>
        <translation>Con rozamiento no converge.</translation>
    </message>
    <message>
        <source>this `;` ends the branch before it has begun</source>
        <translation>este `;` termina la rama antes de que empiece</translation>
    </message>
    <message>
        <source>%1 is kept, but no line changes it.</source>
        <translation>%1 se conserva, pero ninguna línea lo cambia.</translation>
    </message>
    <message>
        <source>%1 is set after `x` has moved, so it is no earlier position.</source>
        <translation>%1 se asigna después de mover `x`, así que no es una posición anterior.</translation>
    </message>
    <message>
        <source>No line sets `v`, which the energy and the order need.</source>
        <translation>Ninguna línea asigna `v`, que la energía y el orden necesitan.</translation>
    </message>
    <message>
        <source>The order counts the error in v too; the positions are as good as that method&apos;s.</source>
        <translation>El orden cuenta también el error de v; las posiciones son tan buenas como las de ese método.</translation>
    </message>
    <message>
        <source>Set it on an earlier line, or with `keep` if it comes from the last step.</source>
        <translation>Asígnalo en una línea anterior, o con `keep` si viene del paso anterior.</translation>
    </message>
    <message>
        <source>Edit this formula…</source>
        <translation>Editar esta fórmula…</translation>
    </message>
    <message>
        <source>Chart a formula…</source>
        <translation>Representar una fórmula…</translation>
    </message>
    <message>
        <source>The formula to chart</source>
        <translation>La fórmula que se representa</translation>
    </message>
    <message>
        <source>Enter removes this chart.</source>
        <translation>Intro quita esta gráfica.</translation>
    </message>
    <message>
        <source>Chart a formula</source>
        <translation>Representar una fórmula</translation>
    </message>
    <message>
        <source>Remove a chart</source>
        <translation>Quitar una gráfica</translation>
    </message>
    <message>
        <source>Only the picture, with all panes in it</source>
        <translation>Solo la imagen, con todos los paneles</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Functions: %1</source>
        <translation>Funciones: %1</translation>
    </message>
    <message>
        <source>A formula in x, v and t. Any other name becomes a slider.</source>
        <translation>Una fórmula en x, v y t. Cualquier otro nombre se convierte en un deslizador.</translation>
    </message>
    <message>
        <source>The potential no longer fitted the force, and was cleared.</source>
        <translation>El potencial ya no correspondía a la fuerza, y se ha borrado.</translation>
    </message>
    <message>
        <source>Derived from the force.</source>
        <translation>Deducido de la fuerza.</translation>
    </message>
    <message>
        <source>v as v·h; sideways ×%1</source>
        <translation>v como v·h; de lado ×%1</translation>
    </message>
    <message>
        <source>to the star</source>
        <translation>hacia la estrella</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Otro fotograma</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Otra línea</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>Ga&amp;lería…</translation>
    </message>
    <message>
        <source>In a pane, drag the body or the tip of its arrow to set the start. Scroll to zoom, drag the background to pan, and double-click it to fit. In three dimensions a drag turns the view, and with Shift it pans.</source>
        <translation>En un panel, arrastra el cuerpo o la punta de su flecha para fijar el inicio. Usa la rueda para ampliar, arrastra el fondo para desplazar y haz doble clic en él para encajar. En tres dimensiones, arrastrar gira la vista, y con Mayús la desplaza.</translation>
    </message>
    <message>
        <source>Save &amp;Lesson As…</source>
        <translation>Guardar lecció&amp;n como…</translation>
    </message>
    <message>
        <source>Close &amp;the Lesson</source>
        <translation>Cerrar la lecc&amp;ión</translation>
    </message>
    <message>
        <source>Pre&amp;vious Beat or Frame</source>
        <translation>Etapa o fotograma an&amp;terior</translation>
    </message>
    <message>
        <source>Return to the &amp;Lesson</source>
        <translation>Volver a la &amp;lección</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Pan or Turn Left</source>
        <translation>Desplazar o girar a la izquierda</translation>
    </message>
    <message>
        <source>Pan or Turn Right</source>
        <translation>Desplazar o girar a la derecha</translation>
    </message>
    <message>
        <source>Pan or Turn Up</source>
        <translation>Desplazar o girar hacia arriba</translation>
    </message>
    <message>
        <source>Pan or Turn Down</source>
        <translation>Desplazar o girar hacia abajo</translation>
    </message>
    <message>
        <source>Pan Left</source>
        <translation>Desplazar a la izquierda</translation>
    </message>
    <message>
        <source>Pan Right</source>
        <translation>Desplazar a la derecha</translation>
    </message>
    <message>
        <source>Pan Up</source>
        <translation>Desplazar hacia arriba</translation>
    </message>
    <message>
        <source>Pan Down</source>
        <translation>Desplazar hacia abajo</translation>
    </message>
    <message>
        <source>&amp;Overlay</source>
        <translation>S&amp;uperponer</translation>
    </message>
    <message>
        <source>Show the Co&amp;de</source>
        <translation>Mostrar el có&amp;digo</translation>
    </message>
    <message>
        <source>Ca&amp;mera</source>
        <translation>Cá&amp;mara</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Encajar</translation>
    </message>
    <message>
        <source>F&amp;ollow</source>
        <translation>&amp;Seguir</translation>
    </message>
    <message>
        <source>Cha&amp;rts</source>
        <translation>G&amp;ráficas</translation>
    </message>
    <message>
        <source>Show What Lies &amp;Ahead</source>
        <translation>Mostrar lo que &amp;viene</translation>
    </message>
    <message>
        <source>… and %1 more warnings</source>
        <translation>… y %1 avisos más</translation>
    </message>
    <message>
        <source>All panes</source>
        <translation>Todos los paneles</translation>
    </message>
    <message>
        <source>true motion</source>
        <translation>movimiento verdadero</translation>
    </message>
    <message>
        <source>step</source>
        <translation>paso</translation>
    </message>
    <message>
        <source>step h = %1</source>
        <translation>paso h = %1</translation>
    </message>
    <message>
        <source>step %1/%2 · t = %3</source>
        <translation>paso %1/%2 · t = %3</translation>
    </message>
    <message>
        <source>potential</source>
        <translation>potencial</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>energía</translation>
    </message>
    <message>
        <source>older inward</source>
        <translation>más antiguo hacia dentro</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>position x</source>
        <translation>posición x</translation>
    </message>
    <message>
        <source>Own rule %1</source>
        <translation>Regla propia %1</translation>
    </message>
    <message>
        <source>to advance by lines, a beat needs the `line` at which it ends, in the step view</source>
        <translation>para avanzar por líneas, una etapa necesita la `line` en la que termina, en la vista del paso</translation>
    </message>
    <message>
        <source>a mark has up to the limit of %1 points, and no more labels than points</source>
        <translation>una marca tiene hasta el límite de %1 puntos, y no más rótulos que puntos</translation>
    </message>
    <message>
        <source>a mark needs `lines` or `points`</source>
        <translation>una marca necesita `lines` o `points`</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 marks</source>
        <translation>hay más marcas que el límite de %1</translation>
    </message>
    <message>
        <source>`bounds` is written [left, right, bottom, top], with back and front after them in three dimensions</source>
        <translation>`bounds` se escribe [izquierda, derecha, abajo, arriba], seguidos de fondo y frente en tres dimensiones</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 formulas to plot</source>
        <translation>hay más fórmulas para representar que el límite de %1</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>detenido</translation>
    </message>
    <message>
        <source>fit</source>
        <translation>ajuste</translation>
    </message>
    <message>
        <source>The invariant no longer fitted the equations, and was cleared.</source>
        <translation>El invariante ya no correspondía a las ecuaciones y se ha borrado.</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Ecuaciones</translation>
    </message>
    <message>
        <source>Invariant</source>
        <translation>Invariante</translation>
    </message>
    <message>
        <source>A line for each variable, such as x&apos; = -k*x. Any other name becomes a slider.</source>
        <translation>Una línea por variable, como x&apos; = -k*x. Cualquier otro nombre se convierte en un deslizador.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Dispersión</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Ejes</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>In depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation>Pared %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>At</source>
        <translation>En</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>solid</source>
        <translation>maciza</translation>
    </message>
    <message>
        <source>Add a wall</source>
        <translation>Añadir una pared</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>The error allowed in a step, such as 1e-6. The pane then chooses its own steps; 0 is none.</source>
        <translation>El error permitido en un paso, como 1e-6. El panel elige entonces sus propios pasos; 0 es ninguna.</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>Added to the first component of this pane&apos;s start.</source>
        <translation>Se suma a la primera componente del inicio de este panel.</translation>
    </message>
    <message>
        <source>Swept contact</source>
        <translation>Contacto por barrido</translation>
    </message>
    <message>
        <source>Cut the step at the moment of impact, and do not wait for its end.</source>
        <translation>Corta el paso en el instante del impacto, sin esperar a que termine.</translation>
    </message>
    <message>
        <source>truly ×%1</source>
        <translation>en realidad ×%1</translation>
    </message>
    <message>
        <source>%1, more with each round</source>
        <translation>%1, y más con cada ronda</translation>
    </message>
    <message>
        <source>A Poincaré section needs a force that repeats in time, two degrees of freedom or three variables. A scene&apos;s file can also give its own `section`.</source>
        <translation>Una sección de Poincaré necesita una fuerza periódica en el tiempo, dos grados de libertad o tres variables. El archivo de una escena también puede dar su propia `section`.</translation>
    </message>
    <message>
        <source>%1 crossings</source>
        <translation>%1 cruces</translation>
    </message>
    <message>
        <source>by t = %1</source>
        <translation>hasta t = %1</translation>
    </message>
    <message>
        <source>when %1 rises through 0</source>
        <translation>cuando %1 sube y cruza el 0</translation>
    </message>
    <message>
        <source>%1 across, %2 up</source>
        <translation>%1 en horizontal, %2 en vertical</translation>
    </message>
    <message>
        <source>invariant</source>
        <translation>invariante</translation>
    </message>
    <message>
        <source>Stability Re&amp;gion</source>
        <translation>Región &amp;de estabilidad</translation>
    </message>
    <message>
        <source>P&amp;oincaré Section</source>
        <translation>Sección de P&amp;oincaré</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rechazado</translation>
    </message>
    <message>
        <source>unsolved at frame %1</source>
        <translation>sin solución en el fotograma %1</translation>
    </message>
    <message>
        <source>stopped at frame %1</source>
        <translation>detenido en el fotograma %1</translation>
    </message>
    <message>
        <source>invariant error %1</source>
        <translation>error del invariante %1</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 pasos</translation>
    </message>
    <message>
        <source>%1 rejected</source>
        <translation>%1 rechazados</translation>
    </message>
    <message>
        <source>swept</source>
        <translation>barrido</translation>
    </message>
    <message>
        <source>tolerance %1</source>
        <translation>tolerancia %1</translation>
    </message>
    <message>
        <source>Invariant&apos;s error</source>
        <translation>Error del invariante</translation>
    </message>
    <message>
        <source>Invariant&apos;s error, logarithmic</source>
        <translation>Error del invariante, logarítmico</translation>
    </message>
    <message>
        <source>Swarm: mean invariant</source>
        <translation>Enjambre: invariante medio</translation>
    </message>
    <message>
        <source>Swarm: spread of the invariant</source>
        <translation>Enjambre: dispersión del invariante</translation>
    </message>
    <message>
        <source>These equations have no invariant. Type one, or choose another chart in the heading above.</source>
        <translation>Estas ecuaciones no tienen invariante. Escribe uno o elige otra gráfica en el título de arriba.</translation>
    </message>
    <message>
        <source>Gap from the first pane</source>
        <translation>Separación respecto al primer panel</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>distancia</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>Tamaño del paso</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>%1; then a wall makes %2</source>
        <translation>%1; luego una pared deja %2</translation>
    </message>
    <message>
        <source>error ≈ %1</source>
        <translation>error ≈ %1</translation>
    </message>
    <message>
        <source>round %1: residual %2</source>
        <translation>ronda %1: residuo %2</translation>
    </message>
    <message>
        <source>no solution is found</source>
        <translation>no se encuentra solución</translation>
    </message>
    <message>
        <source>The problem is stiff: a decay with λ = %1 holds an explicit step to about %2, whatever the tolerance. Use an implicit method.</source>
        <translation>El problema es rígido: un decaimiento con λ = %1 limita el paso explícito a cerca de %2, sea cual sea la tolerancia. Usa un método implícito.</translation>
    </message>
    <message>
        <source>The tolerance holds the step to about %1. Loosen it, shorten the frame, or use a method of higher order.</source>
        <translation>La tolerancia limita el paso a cerca de %1. Relájala, acorta el fotograma o usa un método de orden más alto.</translation>
    </message>
    <message>
        <source>The step shrank to nothing at t = %1. Either the motion has a singularity there, such as a collision or a jump in the force, or the tolerance asks for more digits than the precision has.</source>
        <translation>El paso se redujo a nada en t = %1. O bien el movimiento tiene ahí una singularidad, como un choque o un salto de la fuerza, o bien la tolerancia pide más cifras de las que tiene la precisión.</translation>
    </message>
    <message>
        <source>At t = %1, one frame took more than the limit of %2 steps.</source>
        <translation>En t = %1, un fotograma superó el límite de %2 pasos.</translation>
    </message>
    <message>
        <source>A frame takes about %1 steps.</source>
        <translation>Un fotograma necesita unos %1 pasos.</translation>
    </message>
    <message>
        <source>The substeps have no effect, because the tolerance chooses the steps.</source>
        <translation>Los subpasos no tienen efecto, porque la tolerancia elige los pasos.</translation>
    </message>
    <message>
        <source>%1 needs a position and a velocity, which first-order equations do not have; these methods run on them: %2</source>
        <translation>%1 necesita una posición y una velocidad, que las ecuaciones de primer orden no tienen; con ellas funcionan estos métodos: %2</translation>
    </message>
    <message>
        <source>a method with memory cannot have a tolerance, because its memory suits only steps of one length</source>
        <translation>un método con memoria no puede tener tolerancia, porque su memoria solo sirve para pasos de una misma longitud</translation>
    </message>
    <message>
        <source>a wall needs %1 with as many components as the position has, which is %2</source>
        <translation>una pared necesita %1 con tantas componentes como la posición, es decir, %2</translation>
    </message>
    <message>
        <source>The step is too long for the fastest decay (hλ = %1): each step multiplies it by %2.</source>
        <translation>El paso es demasiado largo para el decaimiento más rápido (hλ = %1): cada paso lo multiplica por %2.</translation>
    </message>
    <message>
        <source>these equations have no split into `x` and `v`, so the rule must work on `y` and call `slope`, as in `y += slope(y, t)*h`</source>
        <translation>estas ecuaciones no se dividen en `x` y `v`, así que la regla debe trabajar con `y` y llamar a `slope`, como en `y += slope(y, t)*h`</translation>
    </message>
    <message>
        <source>the two sides of a `solve` must be of one kind: numbers, vectors or whole states</source>
        <translation>los dos lados de un `solve` deben ser de la misma clase: números, vectores o estados completos</translation>
    </message>
    <message>
        <source>a whole state is needed here, such as `y` or a slope</source>
        <translation>aquí hace falta un estado completo, como `y` o una pendiente</translation>
    </message>
    <message>
        <source>%1 cannot join a vector and a whole state</source>
        <translation>%1 no puede unir un vector y un estado completo</translation>
    </message>
    <message>
        <source>first-order equations have no `accel`; their rates are `slope(y, t)`</source>
        <translation>las ecuaciones de primer orden no tienen `accel`; sus tasas son `slope(y, t)`</translation>
    </message>
    <message>
        <source>`slope` can be called in a rule only</source>
        <translation>`slope` solo se puede llamar en una regla</translation>
    </message>
    <message>
        <source>%1 has a line already</source>
        <translation>%1 ya tiene una línea</translation>
    </message>
    <message>
        <source>a rule has one `estimate` line, outside any `if`</source>
        <translation>una regla tiene una sola línea `estimate`, fuera de cualquier `if`</translation>
    </message>
    <message>
        <source>a variable&apos;s name</source>
        <translation>el nombre de una variable</translation>
    </message>
    <message>
        <source>the equations are of first order; write a second derivative as two lines, such as `x&apos; = v` and `v&apos; = -x`</source>
        <translation>las ecuaciones son de primer orden; escribe una segunda derivada en dos líneas, como `x&apos; = v` y `v&apos; = -x`</translation>
    </message>
    <message>
        <source>the state and its memory have more than the limit of %1 numbers</source>
        <translation>el estado y su memoria superan el límite de %1 números</translation>
    </message>
    <message>
        <source>the estimate has more numbers than the state</source>
        <translation>la estimación tiene más números que el estado</translation>
    </message>
    <message>
        <source>there is no equation; write one for each variable, such as `x&apos; = -x`</source>
        <translation>no hay ninguna ecuación; escribe una por variable, como `x&apos; = -x`</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 variables</source>
        <translation>se supera el límite de %1 variables</translation>
    </message>
    <message>
        <source>a line without a prime only names a value for the lines below; for a rate, write %1</source>
        <translation>una línea sin prima solo da nombre a un valor para las líneas siguientes; para una tasa, escribe %1</translation>
    </message>
    <message>
        <source>the variable %1</source>
        <translation>la variable %1</translation>
    </message>
    <message>
        <source>`axes` names two or three different variables</source>
        <translation>`axes` nombra dos o tres variables distintas</translation>
    </message>
    <message>
        <source>`start` needs a value for %1</source>
        <translation>`start` necesita un valor para %1</translation>
    </message>
    <message>
        <source>These equations do not keep the invariant: near the start it changes at a rate of %1.</source>
        <translation>Estas ecuaciones no conservan el invariante: cerca del inicio cambia a razón de %1.</translation>
    </message>
    <message>
        <source>`section` is three formulas: the one that rises through 0, the one across and the one up</source>
        <translation>`section` son tres fórmulas: la que sube y cruza el 0, la horizontal y la vertical</translation>
    </message>
    <message>
        <source>a swarm of first-order equations is a cloud</source>
        <translation>un enjambre de ecuaciones de primer orden es una nube</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 walls</source>
        <translation>se supera el límite de %1 paredes</translation>
    </message>
    <message>
        <source>`normal` must have a direction, towards the wall&apos;s free side</source>
        <translation>`normal` debe tener una dirección, hacia el lado libre de la pared</translation>
    </message>
    <message>
        <source>the body starts inside wall %1; `normal` points towards the free side</source>
        <translation>el cuerpo empieza dentro de la pared %1; `normal` apunta hacia el lado libre</translation>
    </message>
    <message>
        <source>a pane with a tolerance chooses its own steps, so a game loop or a huge step cannot choose them too</source>
        <translation>un panel con tolerancia elige sus propios pasos, así que no pueden elegirlos también un bucle de juego o un paso enorme</translation>
    </message>
    <message>
        <source>%1 is a variable, and cannot be a parameter too</source>
        <translation>%1 es una variable y no puede ser también un parámetro</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Its group</source>
        <translation>Su grupo</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Cuerpos</translation>
    </message>
    <message>
        <source>Stiffness k</source>
        <translation>Rigidez k</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortiguamiento</translation>
    </message>
    <message>
        <source>Its links</source>
        <translation>Sus enlaces</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fijo</translation>
    </message>
    <message>
        <source>Link or unlink</source>
        <translation>Enlazar o soltar</translation>
    </message>
    <message>
        <source>body</source>
        <translation>cuerpo</translation>
    </message>
    <message>
        <source>Type the number of the other body.</source>
        <translation>Escribe el número del otro cuerpo.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
    <message>
        <source>Click a body to select it, or type its number. A right click adds, pins, links and deletes bodies.</source>
        <translation>Haz clic en un cuerpo para elegirlo, o escribe su número. Con el botón derecho se añaden, fijan, enlazan y eliminan cuerpos.</translation>
    </message>
    <message>
        <source>Outside acceleration</source>
        <translation>Aceleración externa</translation>
    </message>
    <message>
        <source>Pair potential, in r, m1 and m2</source>
        <translation>Potencial de par, en r, m1 y m2</translation>
    </message>
    <message>
        <source>Link potential, in r, k and rest</source>
        <translation>Potencial de enlace, en r, k y rest</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iteraciones</translation>
    </message>
    <message>
        <source>How often a position-based step goes through the links.</source>
        <translation>Cuántas veces recorre los enlaces un paso basado en posiciones.</translation>
    </message>
    <message>
        <source>That never happens here. The scene&apos;s file can choose another cut, with the key &quot;section&quot;.</source>
        <translation>Eso nunca ocurre aquí. El archivo de la escena puede elegir otro corte con la clave &quot;section&quot;.</translation>
    </message>
    <message>
        <source>There are too many bodies to work a step out by hand.</source>
        <translation>Hay demasiados cuerpos para hacer un paso a mano.</translation>
    </message>
    <message>
        <source>Add a body here</source>
        <translation>Añadir un cuerpo aquí</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>No elegir ninguno</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Liberar</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Unlink from body %1</source>
        <translation>Soltar del cuerpo %1</translation>
    </message>
    <message>
        <source>Link to body %1</source>
        <translation>Enlazar con el cuerpo %1</translation>
    </message>
    <message>
        <source>Draw as seen from outside</source>
        <translation>Ver desde fuera</translation>
    </message>
    <message>
        <source>Draw as seen from this body</source>
        <translation>Ver desde este cuerpo</translation>
    </message>
    <message>
        <source>Delete the body</source>
        <translation>Eliminar el cuerpo</translation>
    </message>
    <message>
        <source>stretched</source>
        <translation>estirado</translation>
    </message>
    <message>
        <source>squeezed</source>
        <translation>comprimido</translation>
    </message>
    <message>
        <source>Select a body</source>
        <translation>Elegir un cuerpo</translation>
    </message>
    <message>
        <source>energy %1</source>
        <translation>energía %1</translation>
    </message>
    <message>
        <source>%1 iterations</source>
        <translation>%1 iteraciones</translation>
    </message>
    <message>
        <source>displacement along the chain, drawn upward</source>
        <translation>desplazamiento a lo largo de la cadena, dibujado hacia arriba</translation>
    </message>
    <message>
        <source>%1 of body %2</source>
        <translation>%1 del cuerpo %2</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momento lineal</translation>
    </message>
    <message>
        <source>total</source>
        <translation>total</translation>
    </message>
    <message>
        <source>Largest strain</source>
        <translation>Deformación máxima</translation>
    </message>
    <message>
        <source>strain</source>
        <translation>deformación</translation>
    </message>
    <message>
        <source>solved for all bodies together</source>
        <translation>resuelto para todos los cuerpos a la vez</translation>
    </message>
    <message>
        <source>Newton&apos;s method found no solution of the step&apos;s equation in %1 rounds. A shorter step may have one, or a better first guess, set on an earlier line, may find it.</source>
        <translation>El método de Newton no halló solución a la ecuación del paso en %1 rondas. Un paso más corto puede tenerla, o puede hallarla una estimación inicial mejor, puesta en una línea anterior.</translation>
    </message>
    <message>
        <source>At t = %1, bodies %2 and %3 pass within about %4, which is less than they move in a step. Use more substeps, or a tolerance.</source>
        <translation>En t = %1, los cuerpos %2 y %3 pasan a una distancia de unos %4, menos de lo que avanzan en un paso. Usa más subpasos o una tolerancia.</translation>
    </message>
    <message>
        <source>The reference ends at t = %1: the motion changes too abruptly there to follow.</source>
        <translation>La referencia termina en t = %1: allí el movimiento cambia con demasiada brusquedad para seguirlo.</translation>
    </message>
    <message>
        <source>%1 has %2 components, but these bodies move in %3 dimensions; if a comma there is a decimal comma, write a point</source>
        <translation>%1 tiene %2 componentes, pero estos cuerpos se mueven en %3 dimensiones; si alguna coma es decimal, escribe un punto</translation>
    </message>
    <message>
        <source>a group needs a `shape`, one of: %1</source>
        <translation>un grupo necesita un `shape`, uno de estos: %1</translation>
    </message>
    <message>
        <source>the body %1</source>
        <translation>el cuerpo %1</translation>
    </message>
    <message>
        <source>there is no body %1; they are numbered from 1 to %2</source>
        <translation>no existe el cuerpo %1; se numeran del 1 al %2</translation>
    </message>
    <message>
        <source>a link needs `between`, with the numbers or names of two bodies</source>
        <translation>un enlace necesita `between`, con los números o nombres de dos cuerpos</translation>
    </message>
    <message>
        <source>%1 names one body</source>
        <translation>%1 nombra un solo cuerpo</translation>
    </message>
    <message>
        <source>`project` cannot be part of a `solve`</source>
        <translation>`project` no puede formar parte de un `solve`</translation>
    </message>
    <message>
        <source>`project` can be called in a rule only</source>
        <translation>`project` solo se puede llamar en una regla</translation>
    </message>
    <message>
        <source>the state comes first: `slope(y, t)`</source>
        <translation>el estado va primero: `slope(y, t)`</translation>
    </message>
    <message>
        <source>the independent variable is `t`; write a line as `y&apos; = …` or `dy/dt = …`</source>
        <translation>la variable independiente es `t`; escribe cada línea como `y&apos; = …` o `dy/dt = …`</translation>
    </message>
    <message>
        <source>write a line as `y&apos; = …`, with no brackets on the left; starting values are set apart from the equations</source>
        <translation>escribe cada línea como `y&apos; = …`, sin paréntesis a la izquierda; los valores iniciales se dan aparte de las ecuaciones</translation>
    </message>
    <message>
        <source>both sides mean the new %1, so it cancels. Solve for a new name, as in `%2`</source>
        <translation>ambos lados se refieren al nuevo %1, así que se cancela. Despeja un nombre nuevo, como en `%2`</translation>
    </message>
    <message>
        <source>%1 is on both sides. To make this line an equation for it, begin it with `solve`</source>
        <translation>%1 está en ambos lados. Para que esta línea sea una ecuación que lo determine, empiézala con `solve`</translation>
    </message>
    <message>
        <source>`count` is all of a group&apos;s bodies: at least 2, and for a sheet, at least 2 in each of 2 or more equal `rows`</source>
        <translation>`count` son todos los cuerpos del grupo: al menos 2 y, en una lámina, al menos 2 en cada una de 2 o más `rows` iguales</translation>
    </message>
    <message>
        <source>there are no bodies; add a [[system.body]] or a [[system.group]]</source>
        <translation>no hay cuerpos; añade un [[system.body]] o un [[system.group]]</translation>
    </message>
    <message>
        <source>there are %1 bodies, and the limit with a `pair_potential` is %2</source>
        <translation>hay %1 cuerpos, y el límite con un `pair_potential` es %2</translation>
    </message>
    <message>
        <source>there are %1 bodies, and the limit is %2</source>
        <translation>hay %1 cuerpos, y el límite es %2</translation>
    </message>
    <message>
        <source>there are %1 links, and the limit is %2</source>
        <translation>hay %1 enlaces, y el límite es %2</translation>
    </message>
    <message>
        <source>a pinned body cannot have a velocity</source>
        <translation>un cuerpo fijo no puede tener velocidad</translation>
    </message>
    <message>
        <source>two bodies have the name %1</source>
        <translation>dos cuerpos se llaman %1</translation>
    </message>
    <message>
        <source>a link cannot join a body to itself</source>
        <translation>un enlace no puede unir un cuerpo consigo mismo</translation>
    </message>
    <message>
        <source>body %1 has more than the limit of %2 links</source>
        <translation>el cuerpo %1 supera el límite de %2 enlaces</translation>
    </message>
    <message>
        <source>body %1 starts inside wall %2; `normal` points towards the free side</source>
        <translation>el cuerpo %1 empieza dentro de la pared %2; `normal` apunta hacia el lado libre</translation>
    </message>
    <message>
        <source>bodies %1 and %2 start in the same place, %3</source>
        <translation>los cuerpos %1 y %2 empiezan en el mismo lugar, %3</translation>
    </message>
    <message>
        <source>%1 and its slope take more than the limit of %2 operations</source>
        <translation>%1 y su pendiente superan el límite de %2 operaciones</translation>
    </message>
    <message>
        <source>%1 must stay the same when `m1` and `m2` change places, because a pair has no first body</source>
        <translation>%1 debe quedar igual al intercambiar `m1` y `m2`, porque en un par no hay un primer cuerpo</translation>
    </message>
    <message>
        <source>the last body cannot be deleted</source>
        <translation>no se puede eliminar el último cuerpo</translation>
    </message>
    <message>
        <source>a tolerance is for up to %1 bodies, because all of them would take the steps that the closest pair needs</source>
        <translation>una tolerancia sirve para %1 cuerpos como máximo, porque todos darían los pasos que necesita el par más cercano</translation>
    </message>
    <message>
        <source>All links</source>
        <translation>Todos los enlaces</translation>
    </message>
    <message>
        <source>a file holds numbers, and not formulas for them; write the value</source>
        <translation>un archivo contiene números, no fórmulas para calcularlos; escribe el valor</translation>
    </message>
    <message>
        <source>this heading was used before; one that repeats needs double brackets, as in [[pane]]</source>
        <translation>este encabezado ya se usó; si se repite necesita corchetes dobles, como en [[pane]]</translation>
    </message>
    <message>
        <source>The stiffest link joins bodies %1 and %2.</source>
        <translation>El enlace más rígido une los cuerpos %1 y %2.</translation>
    </message>
    <message>
        <source>%1 belongs to the system; write [[system.%2]]</source>
        <translation>%1 pertenece al sistema; escribe [[system.%2]]</translation>
    </message>
    <message>
        <source>%1 belongs directly under [system]</source>
        <translation>%1 va justo debajo de [system]</translation>
    </message>
    <message>
        <source>The energy of two bodies goes in `pair_potential`.</source>
        <translation>La energía de dos cuerpos va en `pair_potential`.</translation>
    </message>
    <message>
        <source>A constant needs a value in `parameters`.</source>
        <translation>Una constante necesita un valor en `parameters`.</translation>
    </message>
    <message>
        <source>a point has two or three coordinates, as in &quot;x, v&quot;</source>
        <translation>un punto tiene dos o tres coordenadas, como en &quot;x, v&quot;</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>correcto</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>incorrecto</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>dudoso</translation>
    </message>
    <message>
        <source>Marks for %1</source>
        <translation>Corrección de %1</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Corrección</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>Causas</translation>
    </message>
    <message>
        <source>First wrong frame</source>
        <translation>Primer fotograma erróneo</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>&amp;Guardar como CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Click a row to see its first wrong step.</source>
        <translation>Haz clic en una fila para ver su primer paso erróneo.</translation>
    </message>
    <message>
        <source>Checking %1 of %2…</source>
        <translation>Comprobando %1 de %2…</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Tu código</translation>
    </message>
    <message>
        <source>As a rule</source>
        <translation>Como regla</translation>
    </message>
    <message>
        <source>Its names</source>
        <translation>Sus nombres</translation>
    </message>
    <message>
        <source>Report card</source>
        <translation>Ficha del método</translation>
    </message>
    <message>
        <source>Check my code</source>
        <translation>Comprobar mi código</translation>
    </message>
    <message>
        <source>&amp;Run It in Pane %1</source>
        <translation>&amp;Ejecutarlo en el panel %1</translation>
    </message>
    <message>
        <source>It is translated, never run. You will be told which method it is, and what would mend it.</source>
        <translation>Se traduce, nunca se ejecuta. Sabrás qué método es y qué lo arreglaría.</translation>
    </message>
    <message>
        <source>%1, kept</source>
        <translation>%1, guardado</translation>
    </message>
    <message>
        <source>%1, a slider</source>
        <translation>%1, un deslizador</translation>
    </message>
    <message>
        <source>not needed</source>
        <translation>no hace falta</translation>
    </message>
    <message>
        <source>What %1 is</source>
        <translation>Qué es %1</translation>
    </message>
    <message>
        <source>Paste code</source>
        <translation>Pegar código</translation>
    </message>
    <message>
        <source>Find its own scene</source>
        <translation>Buscar su propia escena</translation>
    </message>
    <message>
        <source>Run of the table</source>
        <translation>Ejecución de la tabla</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Columns, as t,x,v</source>
        <translation>Columnas, como t,x,v</translation>
    </message>
    <message>
        <source>Names for the table&apos;s columns, in order; `-` leaves one out.</source>
        <translation>Nombres de las columnas de la tabla, en orden; `-` omite una.</translation>
    </message>
    <message>
        <source>Work out the system, its numbers and the step from the table alone.</source>
        <translation>Deducir el sistema, sus números y el paso solo a partir de la tabla.</translation>
    </message>
    <message>
        <source>Put the table away</source>
        <translation>Quitar la tabla</translation>
    </message>
    <message>
        <source>Run %1 of %2</source>
        <translation>Ejecución %1 de %2</translation>
    </message>
    <message>
        <source>On the charts, your velocities are estimated from your positions.</source>
        <translation>En las gráficas, tus velocidades se estiman a partir de tus posiciones.</translation>
    </message>
    <message>
        <source>%1 could not be checked.</source>
        <translation>No se pudo comprobar %1.</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>Comprobando %1…</translation>
    </message>
    <message>
        <source>Yours:</source>
        <translation>Lo tuyo:</translation>
    </message>
    <message>
        <source>Instead:</source>
        <translation>En su lugar:</translation>
    </message>
    <message>
        <source>Check My Co&amp;de…</source>
        <translation>Comprobar mi códig&amp;o…</translation>
    </message>
    <message>
        <source>&amp;Mark a Class&apos;s Folder…</source>
        <translation>Corregir la carpeta de una cla&amp;se…</translation>
    </message>
    <message>
        <source>Choose the folder with the students&apos; tables</source>
        <translation>Elige la carpeta con las tablas de los estudiantes</translation>
    </message>
    <message>
        <source>%1: there are no files to mark</source>
        <translation>%1: no hay archivos que corregir</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>Guardar la corrección</translation>
    </message>
    <message>
        <source>Paste &amp;Code into Selected Pane…</source>
        <translation>Pegar &amp;código en el panel seleccionado…</translation>
    </message>
    <message>
        <source>Open the table&apos;s scene</source>
        <translation>Abrir la escena de la tabla</translation>
    </message>
    <message>
        <source>pane %1</source>
        <translation>panel %1</translation>
    </message>
    <message>
        <source>Your step varies, from %1 before line %2 to %3 before line %4. No two runs are then alike, and even a symplectic method drifts. Unless error control chooses the steps, save up the elapsed time and take equal ones.</source>
        <translation>Tu paso varía, desde %1 antes de la línea %2 hasta %3 antes de la línea %4. Así no hay dos ejecuciones iguales, y hasta un método simpléctico deriva. Salvo que el control del error elija los pasos, acumula el tiempo transcurrido y da pasos iguales.</translation>
    </message>
    <message>
        <source>Your program has %1, where the scene has %2.</source>
        <translation>Tu programa tiene %1, y la escena %2.</translation>
    </message>
    <message>
        <source>Your first row is the scene&apos;s start, but its time or frame is not 0. Count from 0.</source>
        <translation>Tu primera fila es el inicio de la escena, pero su tiempo o fotograma no es 0. Cuenta desde 0.</translation>
    </message>
    <message>
        <source>Your program starts from %1, and the scene from %2.</source>
        <translation>Tu programa parte de %1, y la escena de %2.</translation>
    </message>
    <message>
        <source>Your program steps by %1, and the scene by %2.</source>
        <translation>Tu programa avanza con %1, y la escena con %2.</translation>
    </message>
    <message>
        <source>Each row is written after its step, but with the time from before it, so the start is missing. Write the row first.</source>
        <translation>Cada fila se escribe después de su paso, pero con el tiempo de antes, así que falta el inicio. Escribe primero la fila.</translation>
    </message>
    <message>
        <source>Your program computes in float32, which keeps about seven digits. Use doubles, or set the scene&apos;s precision to f32.</source>
        <translation>Tu programa calcula en float32, que conserva unas siete cifras. Usa double, o pon la precisión de la escena en f32.</translation>
    </message>
    <message>
        <source>Your program computes in float32, which keeps about seven digits.</source>
        <translation>Tu programa calcula en float32, que conserva unas siete cifras.</translation>
    </message>
    <message>
        <source>t = %1 is also the time of the row before, so the times are too coarse; write them with more digits</source>
        <translation>t = %1 es también el tiempo de la fila anterior, así que los tiempos son demasiado gruesos; escríbelos con más cifras</translation>
    </message>
    <message>
        <source>t = %1 is not a whole number of the first pane&apos;s steps, h = %2, after the row before</source>
        <translation>t = %1 no está a un número entero de pasos del primer panel, h = %2, de la fila anterior</translation>
    </message>
    <message>
        <source>The position never changes. Check that the step is not 0, as 1/60 is in C, C# and Java, and that the loop updates what it prints.</source>
        <translation>La posición nunca cambia. Comprueba que el paso no sea 0, como lo es 1/60 en C, C# y Java, y que el bucle actualice lo que imprime.</translation>
    </message>
    <message>
        <source>%1: without a scene it takes at least %2 rows to tell anything</source>
        <translation>%1: sin escena hacen falta al menos %2 filas para decir algo</translation>
    </message>
    <message>
        <source>%1: the numbers are like no spring, pendulum, orbit or projectile; give a scene, or name the columns</source>
        <translation>%1: los números no se parecen a un resorte, péndulo, órbita ni proyectil; da una escena o nombra las columnas</translation>
    </message>
    <message>
        <source>Without the scene, they are the true motion as far as their digits show.</source>
        <translation>Sin la escena, son el movimiento real hasta donde llegan sus cifras.</translation>
    </message>
    <message>
        <source>Without the scene, %1 explains them.</source>
        <translation>Sin la escena, %1 los explica.</translation>
    </message>
    <message>
        <source>There is no time column, so the rows were taken to be evenly spaced from the start.</source>
        <translation>No hay columna de tiempo, así que se supuso que las filas están equiespaciadas desde el inicio.</translation>
    </message>
    <message>
        <source>Run %1 cannot be compared: %2.</source>
        <translation>La ejecución %1 no se puede comparar: %2.</translation>
    </message>
    <message>
        <source>The file holds %1 runs, and this is about the first.</source>
        <translation>El archivo contiene %1 ejecuciones, y esto trata de la primera.</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>Tu programa</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>The data cannot decide against another explanation: %1. The simplest, with the roundest numbers, is given.</source>
        <translation>Los datos no permiten descartar otra explicación: %1. Se da la más sencilla, con los números más redondos.</translation>
    </message>
    <message>
        <source>The nearest motion is %1.</source>
        <translation>El movimiento más cercano es %1.</translation>
    </message>
    <message>
        <source>It is %1, with %2, from %3.</source>
        <translation>Es %1, con %2, desde %3.</translation>
    </message>
    <message>
        <source>There is no time column, so the step comes from the velocities.</source>
        <translation>No hay columna de tiempo, así que el paso sale de las velocidades.</translation>
    </message>
    <message>
        <source>With neither times nor velocities the step cannot be known, so it was taken as 1.</source>
        <translation>Sin tiempos ni velocidades no se puede saber el paso, así que se tomó como 1.</translation>
    </message>
    <message>
        <source>Each row was taken to be one step.</source>
        <translation>Se tomó cada fila como un paso.</translation>
    </message>
    <message>
        <source>The rows seem to be %1 steps apart.</source>
        <translation>Las filas parecen estar a %1 pasos unas de otras.</translation>
    </message>
    <message>
        <source>That is a gap of one in the last digit.</source>
        <translation>Es una diferencia de uno en la última cifra.</translation>
    </message>
    <message>
        <source>Your data follow %1, but with one difference.</source>
        <translation>Tus datos siguen %1, pero con una diferencia.</translation>
    </message>
    <message>
        <source>Your data follow %1, but with %2 differences.</source>
        <translation>Tus datos siguen %1, pero con %2 diferencias.</translation>
    </message>
    <message>
        <source>Your data are the true motion as far as their digits show, so %1 is only one method that fits.</source>
        <translation>Tus datos son el movimiento real hasta donde llegan sus cifras, así que %1 es solo uno de los métodos que encajan.</translation>
    </message>
    <message>
        <source>Your data are too few or too coarse to tell one method from another.</source>
        <translation>Tus datos son muy pocos o muy gruesos para distinguir un método de otro.</translation>
    </message>
    <message>
        <source>the nearest fit of %1</source>
        <translation>el mejor ajuste de %1</translation>
    </message>
    <message>
        <source>Other methods fit too, some perhaps with other constants: %1.</source>
        <translation>También encajan otros métodos, algunos quizá con otras constantes: %1.</translation>
    </message>
    <message>
        <source>Other methods fit too: %1.</source>
        <translation>También encajan otros métodos: %1.</translation>
    </message>
    <message>
        <source>More digits or more rows may tell them apart, but some take the very same steps.</source>
        <translation>Más cifras o más filas podrían distinguirlos, pero algunos dan exactamente los mismos pasos.</translation>
    </message>
    <message>
        <source>More digits, more rows or a velocity column may tell them apart, but some take the very same steps.</source>
        <translation>Más cifras, más filas o una columna de velocidad podrían distinguirlos, pero algunos dan exactamente los mismos pasos.</translation>
    </message>
    <message>
        <source>Your step has the lines of %1, but in another order.</source>
        <translation>Tu paso tiene las líneas de %1, pero en otro orden.</translation>
    </message>
    <message>
        <source>Your step is not that of %1.</source>
        <translation>Tu paso no es el de %1.</translation>
    </message>
    <message>
        <source>Run %1, from line %2, follows %3.</source>
        <translation>La ejecución %1, desde la línea %2, sigue %3.</translation>
    </message>
    <message>
        <source>Pass: %1. Fail: %2. Unsure: %3. Could not be checked: %4.</source>
        <translation>Correctos: %1. Incorrectos: %2. Dudosos: %3. Sin poder comprobar: %4.</translation>
    </message>
    <message>
        <source>Nothing in the method needs mending.</source>
        <translation>No hay nada que arreglar en el método.</translation>
    </message>
    <message>
        <source>This is %1, but with faults.</source>
        <translation>Es %1, pero con fallos.</translation>
    </message>
    <message>
        <source>This is %1, with a start of its own.</source>
        <translation>Es %1, con un inicio propio.</translation>
    </message>
    <message>
        <source>From line %1, change the velocity first and move with the new one. That is Symplectic Euler, which costs the same.</source>
        <translation>Desde la línea %1, cambia primero la velocidad y muévete con la nueva. Eso es Euler simpléctico, que cuesta lo mismo.</translation>
    </message>
    <message>
        <source>It is %1 with a known mistake.</source>
        <translation>Es %1 con un error conocido.</translation>
    </message>
    <message>
        <source>It depends on the frame rate.</source>
        <translation>Depende de la tasa de fotogramas.</translation>
    </message>
    <message>
        <source>It does not depend on the frame rate while that is steady, but it needs every step to be as long as the last.</source>
        <translation>No depende de la tasa de fotogramas mientras sea constante, pero necesita que cada paso dure lo mismo que el anterior.</translation>
    </message>
    <message>
        <source>Its acceleration is %1.</source>
        <translation>Su aceleración es %1.</translation>
    </message>
    <message>
        <source>The step is the function %1.</source>
        <translation>El paso es la función %1.</translation>
    </message>
    <message>
        <source>%1 is not understood here</source>
        <translation>%1 no se entiende aquí</translation>
    </message>
    <message>
        <source>this is nested deeper than the limit of %1</source>
        <translation>esto está anidado por encima del límite de %1</translation>
    </message>
    <message>
        <source>%1 is not a name, `=` and one of: %2</source>
        <translation>%1 no es un nombre, `=` y uno de estos: %2</translation>
    </message>
    <message>
        <source>Line %1 has a number for the step, so the motion runs faster at a higher frame rate. Use the real step.</source>
        <translation>La línea %1 tiene un número como paso, así que el movimiento va más rápido con más fotogramas por segundo. Usa el paso real.</translation>
    </message>
    <message>
        <source>Line %1 multiplies by %2 and by the step, which all but stops the body in every step. To keep that fraction each second, raise it to the power of the step.</source>
        <translation>La línea %1 multiplica por %2 y por el paso, lo que casi detiene el cuerpo en cada paso. Para conservar esa fracción cada segundo, elévala al paso.</translation>
    </message>
    <message>
        <source>Line %1 multiplies by the step once too often, so its effect fades as the frame rate rises.</source>
        <translation>La línea %1 multiplica por el paso una vez de más, así que su efecto se desvanece al subir la tasa de fotogramas.</translation>
    </message>
    <message>
        <source>the force is too involved to be written as one formula</source>
        <translation>la fuerza es demasiado complicada para escribirla en una sola fórmula</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>la línea %1</translation>
    </message>
    <message>
        <source>Gravity was taken to point down the y axis.</source>
        <translation>Se supuso que la gravedad apunta hacia abajo en el eje y.</translation>
    </message>
    <message>
        <source>%1 was taken to be the zero vector.</source>
        <translation>Se tomó %1 como el vector cero.</translation>
    </message>
    <message>
        <source>%1 is saved after the move, so it always equals the position; save it before</source>
        <translation>%1 se guarda después del movimiento, así que siempre es igual a la posición; guárdalo antes</translation>
    </message>
    <message>
        <source>%1 is added to in every step and never set back to 0, so the force piles up. Set it to 0 after the velocity has used it.</source>
        <translation>A %1 se le suma en cada paso y nunca vuelve a 0, así que la fuerza se acumula. Ponlo a 0 después de que la velocidad lo use.</translation>
    </message>
    <message>
        <source>the code is longer than the limit of %1 characters; give only the update function</source>
        <translation>el código supera el límite de %1 caracteres; da solo la función de actualización</translation>
    </message>
    <message>
        <source>the position</source>
        <translation>la posición</translation>
    </message>
    <message>
        <source>the velocity</source>
        <translation>la velocidad</translation>
    </message>
    <message>
        <source>the momentum</source>
        <translation>el momento</translation>
    </message>
    <message>
        <source>the scene&apos;s acceleration</source>
        <translation>la aceleración de la escena</translation>
    </message>
    <message>
        <source>the scene&apos;s force</source>
        <translation>la fuerza de la escena</translation>
    </message>
    <message>
        <source>the whole state</source>
        <translation>el estado completo</translation>
    </message>
    <message>
        <source>the step</source>
        <translation>el paso</translation>
    </message>
    <message>
        <source>the time</source>
        <translation>el tiempo</translation>
    </message>
    <message>
        <source>a constant</source>
        <translation>una constante</translation>
    </message>
    <message>
        <source>a variable</source>
        <translation>una variable</translation>
    </message>
    <message>
        <source>%1, along %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 como %2</translation>
    </message>
    <message>
        <source>The columns were taken so: %1. Name them if that is wrong.</source>
        <translation>Las columnas se tomaron así: %1. Nómbralas si no es correcto.</translation>
    </message>
    <message>
        <source>the time goes back to %1, which is not the start of another run; sort the rows</source>
        <translation>el tiempo retrocede a %1, que no es el inicio de otra ejecución; ordena las filas</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 runs</source>
        <translation>se supera el límite de %1 ejecuciones</translation>
    </message>
    <message>
        <source>Line %1 is left out, because the next one repeats it.</source>
        <translation>Se omite la línea %1, porque la siguiente la repite.</translation>
    </message>
    <message>
        <source>Line %1 is left out, because the next one has the same time.</source>
        <translation>Se omite la línea %1, porque la siguiente tiene el mismo tiempo.</translation>
    </message>
    <message>
        <source>%1: the rows have %2 columns, but %3 were named; write `-` for one that is not needed</source>
        <translation>%1: las filas tienen %2 columnas, pero se nombraron %3; escribe `-` para la que no haga falta</translation>
    </message>
    <message>
        <source>line %1, %2</source>
        <translation>línea %1, %2</translation>
    </message>
    <message>
        <source>there are no rows of numbers under the header</source>
        <translation>no hay filas de números bajo el encabezado</translation>
    </message>
    <message>
        <source>this is not a table: few of its lines are rows of numbers</source>
        <translation>esto no es una tabla: pocas de sus líneas son filas de números</translation>
    </message>
    <message>
        <source>One line is no row of numbers, and is left out: %1.</source>
        <translation>Una línea no es una fila de números y se omite: %1.</translation>
    </message>
    <message>
        <source>%1 lines are no rows of numbers, and are left out; the first is %2.</source>
        <translation>%1 líneas no son filas de números y se omiten; la primera es %2.</translation>
    </message>
    <message>
        <source>this row starts before the last one has %1</source>
        <translation>esta fila empieza antes de que la anterior tenga %1</translation>
    </message>
    <message>
        <source>this row has %1 cells but the others have %2</source>
        <translation>esta fila tiene %1 celdas, pero las demás tienen %2</translation>
    </message>
    <message>
        <source>there are no rows of numbers in it</source>
        <translation>no contiene filas de números</translation>
    </message>
    <message>
        <source>this is a spreadsheet; save its sheet as CSV</source>
        <translation>esto es una hoja de cálculo; guarda su hoja como CSV</translation>
    </message>
    <message>
        <source>Open the window, on a scene, a lesson, a table, code or an exported picture.</source>
        <translation>Abrir la ventana con una escena, una lección, una tabla, código o una imagen exportada.</translation>
    </message>
    <message>
        <source>%1, from</source>
        <translation>%1, desde</translation>
    </message>
    <message>
        <source>%1, to</source>
        <translation>%1, hasta</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>As on screen</source>
        <translation>Como en pantalla</translation>
    </message>
    <message>
        <source>For paper</source>
        <translation>Para papel</translation>
    </message>
    <message>
        <source>St&amp;yle</source>
        <translation>&amp;Estilo</translation>
    </message>
    <message>
        <source>%1: a logarithmic axis needs limits above 0</source>
        <translation>%1: un eje logarítmico necesita límites mayores que 0</translation>
    </message>
    <message>
        <source>the time runs from 0 to the limit of %1 frames</source>
        <translation>el tiempo va de 0 al límite de %1 fotogramas</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dibujando…</translation>
    </message>
    <message>
        <source>the paper style is for still pictures, and not for clips</source>
        <translation>el estilo para papel es para imágenes fijas, no para vídeos</translation>
    </message>
    <message>
        <source>At this size the figure has room for the panes only, and not for the charts.</source>
        <translation>Con este tamaño, en la figura solo caben los paneles, y no las gráficas.</translation>
    </message>
    <message>
        <source>At this size the figure has room for the charts only, and not for the panes.</source>
        <translation>Con este tamaño, en la figura solo caben las gráficas, y no los paneles.</translation>
    </message>
    <message>
        <source>the size must be WxH, each from %1 to the limit of %2 pixels, or from 1.7 to 69 cm as in 8.6x5cm or 3.5x2in, not %3</source>
        <translation>el tamaño debe ser AnchoxAlto, cada uno de %1 al límite de %2 píxeles, o de 1.7 a 69 cm como en 8.6x5cm o 3.5x2in, no %3</translation>
    </message>
    <message>
        <source>true</source>
        <translation>cierto</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falso</translation>
    </message>
    <message>
        <source>Add an answer</source>
        <translation>Añadir una respuesta</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Shown from the start</source>
        <translation>Se muestra desde el inicio</translation>
    </message>
    <message>
        <source>Plain text, **bold**, a formula such as $x_{n+1}$, or a number such as {energy1}</source>
        <translation>Texto, **negrita**, una fórmula como $x_{n+1}$ o un número como {energy1}</translation>
    </message>
    <message>
        <source>Shown after the run</source>
        <translation>Se muestra tras la ejecución</translation>
    </message>
    <message>
        <source>Speaker&apos;s notes</source>
        <translation>Notas del ponente</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>What should the class predict?</source>
        <translation>¿Qué debe predecir la clase?</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Comprobaciones</translation>
    </message>
    <message>
        <source>Claims that the run has to bear out, one on each line</source>
        <translation>Afirmaciones que la ejecución debe confirmar, una por línea</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Respuesta %1</translation>
    </message>
    <message>
        <source>Feedback %1</source>
        <translation>Comentario %1</translation>
    </message>
    <message>
        <source>Feedback, for those who choose it</source>
        <translation>Comentario, para quien la elija</translation>
    </message>
    <message>
        <source>Right if %1</source>
        <translation>Correcta si %1</translation>
    </message>
    <message>
        <source>Remove answer %1</source>
        <translation>Quitar la respuesta %1</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>fotograma %1</translation>
    </message>
    <message>
        <source>the scene</source>
        <translation>la escena</translation>
    </message>
    <message>
        <source>Find a number</source>
        <translation>Buscar un número</translation>
    </message>
    <message>
        <source>Numbers from the run</source>
        <translation>Números de la ejecución</translation>
    </message>
    <message>
        <source>a handout needs a file name that ends in .pdf</source>
        <translation>unos apuntes necesitan un nombre de archivo que termine en .pdf</translation>
    </message>
    <message>
        <source>a handout&apos;s page must be at least 14 cm each way, as in 21x29.7cm or 8.5x11in</source>
        <translation>la página de unos apuntes debe medir al menos 14 cm por lado, como 21x29.7cm u 8.5x11in</translation>
    </message>
    <message>
        <source>Beat %1 has a mistake: %2</source>
        <translation>La etapa %1 tiene un error: %2</translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation>Título de la lección</translation>
    </message>
    <message>
        <source>Runs from frame</source>
        <translation>Va del fotograma</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Close the editor</source>
        <translation>Cerrar el editor</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Duplicate the beat</source>
        <translation>Duplicar la etapa</translation>
    </message>
    <message>
        <source>Delete the beat</source>
        <translation>Borrar la etapa</translation>
    </message>
    <message>
        <source>Move the beat up</source>
        <translation>Subir la etapa</translation>
    </message>
    <message>
        <source>Move the beat down</source>
        <translation>Bajar la etapa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Play the beat as the class will see it</source>
        <translation>Reproducir la etapa como la verá la clase</translation>
    </message>
    <message>
        <source>Use This View</source>
        <translation>Usar esta vista</translation>
    </message>
    <message>
        <source>Give the beat the scene, frame and views that the window shows</source>
        <translation>Dar a la etapa la escena, el fotograma y las vistas que muestra la ventana</translation>
    </message>
    <message>
        <source>Also give the scene to the other beats that had the old one</source>
        <translation>Dar también la escena a las demás etapas que tenían la anterior</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>al %1</translation>
    </message>
    <message>
        <source>Add a beat</source>
        <translation>Añadir una etapa</translation>
    </message>
    <message>
        <source>Move the beat</source>
        <translation>Mover la etapa</translation>
    </message>
    <message>
        <source>Change the beat&apos;s view</source>
        <translation>Cambiar la vista de la etapa</translation>
    </message>
    <message>
        <source>Edit the lesson</source>
        <translation>Editar la lección</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Restart the timer</source>
        <translation>Reiniciar el cronómetro</translation>
    </message>
    <message>
        <source>Swap the screens</source>
        <translation>Intercambiar las pantallas</translation>
    </message>
    <message>
        <source>The right answer is %1.</source>
        <translation>La respuesta correcta es la %1.</translation>
    </message>
    <message>
        <source>Export the Lesson as a &amp;Handout</source>
        <translation>Exportar la lección como a&amp;puntes</translation>
    </message>
    <message>
        <source>With&amp;out the Answers…</source>
        <translation>&amp;Sin las respuestas…</translation>
    </message>
    <message>
        <source>With the &amp;Answers…</source>
        <translation>&amp;Con las respuestas…</translation>
    </message>
    <message>
        <source>Add This View as a &amp;Beat</source>
        <translation>Añadir esta &amp;vista como etapa</translation>
    </message>
    <message>
        <source>E&amp;dit the Lesson</source>
        <translation>Edi&amp;tar la lección</translation>
    </message>
    <message>
        <source>Spea&amp;ker&apos;s Notes</source>
        <translation>No&amp;tas del ponente</translation>
    </message>
    <message>
        <source>between double quotes a backslash has a meaning of its own; put this text in single quotes</source>
        <translation>entre comillas dobles la barra invertida tiene un significado propio; pon este texto entre comillas simples</translation>
    </message>
    <message>
        <source>a `}` has no `{`</source>
        <translation>una `}` no tiene su `{`</translation>
    </message>
    <message>
        <source>%1 comes twice; put all of it in one pair of braces</source>
        <translation>%1 aparece dos veces; ponlo todo en un solo par de llaves</translation>
    </message>
    <message>
        <source>%1 lacks an argument</source>
        <translation>a %1 le falta un argumento</translation>
    </message>
    <message>
        <source>a `{` is never closed</source>
        <translation>una `{` nunca se cierra</translation>
    </message>
    <message>
        <source>only square roots can be set; write a power, as in x^{1/3}</source>
        <translation>solo se pueden componer raíces cuadradas; escribe una potencia, como x^{1/3}</translation>
    </message>
    <message>
        <source>in the formula %1, %2</source>
        <translation>en la fórmula %1, %2</translation>
    </message>
    <message>
        <source>%1 needs a pane&apos;s number, as in %2</source>
        <translation>%1 necesita el número de un panel, como en %2</translation>
    </message>
    <message>
        <source>%1: the limits must be numbers, the lower first</source>
        <translation>%1: los límites deben ser números, el menor primero</translation>
    </message>
    <message>
        <source>Remove the question</source>
        <translation>Quitar la pregunta</translation>
    </message>
    <message>
        <source>%1, with answers</source>
        <translation>%1, con respuestas</translation>
    </message>
    <message>
        <source>What the window shows is not in the beat until you use this view.</source>
        <translation>Lo que muestra la ventana no estará en la etapa hasta que uses esta vista.</translation>
    </message>
    <message>
        <source>Use Its Scene in All %1 Beats</source>
        <translation>Usar su escena en las %1 etapas</translation>
    </message>
    <message>
        <source>the answers have no question</source>
        <translation>las respuestas no tienen pregunta</translation>
    </message>
    <message>
        <source>Type, or move a line: drag, or %1↑↓. Esc closes.</source>
        <translation>Escribe, o mueve líneas: arrastra o %1↑↓. Esc cierra.</translation>
    </message>
    <message>
        <source>To get ffmpeg, run `%1` in a terminal.</source>
        <translation>Para obtener ffmpeg, ejecuta `%1` en una terminal.</translation>
    </message>
    <message>
        <source>Insert a number from the run (%1)</source>
        <translation>Insertar un número de la ejecución (%1)</translation>
    </message>
    <message>
        <source>Click a pane&apos;s lines to edit them; drag one, or press %1↑ or %1↓, to move it.</source>
        <translation>Haz clic en las líneas de un panel para editarlas; para mover una, arrástrala o pulsa %1↑ o %1↓.</translation>
    </message>
    <message>
        <source>%1 gave wrong answers in a trial</source>
        <translation>%1 dio resultados erróneos en una prueba</translation>
    </message>
    <message>
        <source>Direct3D 11 cannot run interacting bodies</source>
        <translation>Direct3D 11 no puede calcular cuerpos que interactúan</translation>
    </message>
    <message>
        <source>%1 could not run a trial: %2</source>
        <translation>%1 no pudo ejecutar una prueba: %2</translation>
    </message>
    <message>
        <source>Report a faulty FILE in the window, and do not exit.</source>
        <translation>Informa en la ventana de un FILE defectuoso, sin salir.</translation>
    </message>
    <message>
        <source>no exponential fit</source>
        <translation>sin ajuste exponencial</translation>
    </message>
    <message>
        <source>settles on one point</source>
        <translation>se asienta en un punto</translation>
    </message>
    <message>
        <source>settles on %1 points</source>
        <translation>se asienta en %1 puntos</translation>
    </message>
    <message>
        <source>in (x, v)</source>
        <translation>en (x, v)</translation>
    </message>
    <message>
        <source>Beat %1</source>
        <translation>Etapa %1</translation>
    </message>
    <message>
        <source>stretch %1</source>
        <translation>estiramiento %1</translation>
    </message>
    <message>
        <source>This scene needs float64, which %1 lacks, so the CPU computes.</source>
        <translation>Esta escena necesita float64, y %1 no lo tiene, así que calcula la CPU.</translation>
    </message>
    <message>
        <source>In the first %1 frames, links stretch by up to %2.</source>
        <translation>En los primeros %1 fotogramas, los enlaces se estiran hasta un %2.</translation>
    </message>
    <message>
        <source>With %1 iterations or %2 substeps, that falls to %3.</source>
        <translation>Con %1 iteraciones o %2 subpasos, eso baja al %3.</translation>
    </message>
    <message>
        <source>With %1 substeps, that falls to %2.</source>
        <translation>Con %1 subpasos, eso baja al %2.</translation>
    </message>
    <message>
        <source>pane %1: %2</source>
        <translation>panel %1: %2</translation>
    </message>
    <message>
        <source>body %1 of this group is given twice</source>
        <translation>el cuerpo %1 de este grupo aparece dos veces</translation>
    </message>
    <message>
        <source>a cut needs `between`, with the numbers in their group of two bodies that it links</source>
        <translation>un corte necesita `between`, con los números, dentro de su grupo, de dos cuerpos que el grupo enlaza</translation>
    </message>
    <message>
        <source>`camera` is written [turn, tilt]</source>
        <translation>`camera` se escribe [giro, inclinación]</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>beat %1 of “%2”</source>
        <translation>la etapa %1 de «%2»</translation>
    </message>
    <message>
        <source>a scene with no file</source>
        <translation>una escena sin archivo</translation>
    </message>
    <message>
        <source>the scene of “%1”</source>
        <translation>la escena de «%1»</translation>
    </message>
    <message>
        <source>Against %1 (%2, frames of %3). Accepted: %4.</source>
        <translation>Frente a %1 (%2, fotogramas de %3). Se acepta: %4.</translation>
    </message>
    <message>
        <source>%1 with your unsaved edits</source>
        <translation>%1 con tus cambios sin guardar</translation>
    </message>
    <message>
        <source>Checking %1, with %2 % of the search&apos;s budget spent…</source>
        <translation>Comprobando %1; la búsqueda ha gastado el %2 % de su presupuesto…</translation>
    </message>
    <message>
        <source>The motion depends on these only together, so the table cannot say which differs: %1.</source>
        <translation>El movimiento solo depende de su combinación, así que la tabla no puede decir cuál difiere: %1.</translation>
    </message>
    <message>
        <source>The scene has only rounded your number, so it may need more digits.</source>
        <translation>La escena solo ha redondeado tu número, así que quizá necesite más cifras.</translation>
    </message>
    <message>
        <source>Your program computes in float64, but from constants that were rounded to float32: %1. In C and its kin, drop the `f`; in Fortran, write `0.1d0` for `0.1`.</source>
        <translation>Tu programa calcula en float64, pero con constantes redondeadas a float32: %1. En C y lenguajes afines, quita la `f`; en Fortran, escribe `0.1d0` en vez de `0.1`.</translation>
    </message>
    <message>
        <source>The rows are those of a step with %1.</source>
        <translation>Las filas son las de un paso con %1.</translation>
    </message>
    <message>
        <source>These follow the first rows too, and would take too long to run to the end: %1.</source>
        <translation>Estos también siguen las primeras filas, pero tardarían demasiado en llegar al final: %1.</translation>
    </message>
    <message>
        <source>a recording can be checked against up to the limit of %1 bodies, and this scene has %2</source>
        <translation>un registro se puede comprobar hasta con el límite de %1 cuerpos, y esta escena tiene %2</translation>
    </message>
    <message>
        <source>The search ended at its budget of %1 operations, and this is what it had found by then.</source>
        <translation>La búsqueda terminó al agotar su presupuesto de %1 operaciones, y esto es lo que había encontrado hasta entonces.</translation>
    </message>
    <message>
        <source>the true motion</source>
        <translation>el movimiento verdadero</translation>
    </message>
    <message>
        <source>Some methods reproduce the rows, but only with freely chosen numbers, which could be making up for another method. More rows, more digits or a velocity column may settle it.</source>
        <translation>Algunos métodos reproducen las filas, pero solo con números elegidos libremente, que podrían estar compensando otro método. Más filas, más cifras o una columna de velocidad pueden aclararlo.</translation>
    </message>
    <message>
        <source>It may be %1, with %2, from %3.</source>
        <translation>Puede ser %1, con %2, desde %3.</translation>
    </message>
    <message>
        <source>It bounces at %1 = `floor`.</source>
        <translation>Rebota en %1 = `floor`.</translation>
    </message>
    <message>
        <source>From line %1 on, the motion has magnified round-off so much that nearly any row would agree. With the whole state written, each of those steps can be checked too.</source>
        <translation>A partir de la línea %1, el movimiento ha amplificado tanto el redondeo que casi cualquier fila coincidiría. Si se escribe el estado completo, también se puede comprobar cada uno de esos pasos.</translation>
    </message>
    <message>
        <source>Your data are the true motion as far as their digits show, which any accurate method gives with steps that are short enough.</source>
        <translation>Tus datos son el movimiento verdadero hasta donde muestran sus cifras, y cualquier método preciso lo da con pasos lo bastante cortos.</translation>
    </message>
    <message>
        <source>That holds once the differences below are allowed for.</source>
        <translation>Eso vale una vez tenidas en cuenta las diferencias de abajo.</translation>
    </message>
    <message>
        <source>They agree with pane %1, %2, in every row.</source>
        <translation>Coinciden con el panel %1, %2, en todas las filas.</translation>
    </message>
    <message>
        <source>They leave pane %1, %2, at frame %3.</source>
        <translation>Se apartan del panel %1, %2, en el fotograma %3.</translation>
    </message>
    <message>
        <source>The table ends at frame %1, and the homework asks for frame %2.</source>
        <translation>La tabla acaba en el fotograma %1, y la tarea pide el fotograma %2.</translation>
    </message>
    <message>
        <source>In the scene&apos;s steps, %1 strays further from the true motion than your rows do.</source>
        <translation>Con los pasos de la escena, %1 se aleja del movimiento verdadero más que tus filas.</translation>
    </message>
    <message>
        <source>Without a scene, only a spring, a pendulum, an orbit and a projectile are known. Give a scene with your force or equations.</source>
        <translation>Sin una escena, solo se conocen un resorte, un péndulo, una órbita y un proyectil. Da una escena con tu fuerza o tus ecuaciones.</translation>
    </message>
    <message>
        <source>The table ends at frame %1, under half the class&apos;s median of %2.</source>
        <translation>La tabla acaba en el fotograma %1, por debajo de la mitad de la mediana de la clase, que es %2.</translation>
    </message>
    <message>
        <source>The value is missing there, or the program has overflowed or divided by 0.</source>
        <translation>Ahí falta el valor, o el programa ha tenido un desbordamiento o ha dividido entre 0.</translation>
    </message>
    <message>
        <source>The path turns back there at a stroke, as in a bounce.</source>
        <translation>Ahí la trayectoria se vuelve de golpe, como en un rebote.</translation>
    </message>
    <message>
        <source>Only the sign differs.</source>
        <translation>Solo difiere el signo.</translation>
    </message>
    <message>
        <source>The value has not changed since the row before.</source>
        <translation>El valor no ha cambiado desde la fila anterior.</translation>
    </message>
    <message>
        <source>The value should hardly have changed since the row before.</source>
        <translation>El valor apenas debería haber cambiado desde la fila anterior.</translation>
    </message>
    <message>
        <source>Since the row before, it has changed %1 times as much as that.</source>
        <translation>Desde la fila anterior ha cambiado %1 veces lo que cambia ese valor.</translation>
    </message>
    <message>
        <source>Since the row before, it has changed %1 % more than that.</source>
        <translation>Desde la fila anterior ha cambiado un %1 % más que ese valor.</translation>
    </message>
    <message>
        <source>Since the row before, it has changed %1 % less than that.</source>
        <translation>Desde la fila anterior ha cambiado un %1 % menos que ese valor.</translation>
    </message>
    <message>
        <source>%1: reaching the last row in this scene would take more than the limit of %2 operations; check a shorter table</source>
        <translation>%1: llegar a la última fila en esta escena superaría el límite de %2 operaciones; comprueba una tabla más corta</translation>
    </message>
    <message>
        <source>`accept` lists panes by their numbers, from 1 to %1, and %2 is not one</source>
        <translation>`accept` enumera los paneles por su número, de 1 a %1, y %2 no es uno de ellos</translation>
    </message>
    <message>
        <source>`accept` needs at least one pane, or no table could pass</source>
        <translation>`accept` necesita al menos un panel, o ninguna tabla podría aprobar</translation>
    </message>
    <message>
        <source>this time has rows for %1 bodies, and the first has them for %2</source>
        <translation>este instante tiene filas de %1 cuerpos, y el primero las tiene de %2</translation>
    </message>
    <message>
        <source>no column could be the position; name the columns, as in %1</source>
        <translation>ninguna columna puede ser la posición; nombra las columnas, como en %1</translation>
    </message>
    <message>
        <source>Only positions are compared; these columns are left over and not known: %1.</source>
        <translation>Solo se comparan las posiciones; estas columnas sobran y no se reconocen: %1.</translation>
    </message>
    <message>
        <source>These columns are left over, and are not compared: %1.</source>
        <translation>Estas columnas sobran y no se comparan: %1.</translation>
    </message>
    <message>
        <source>The digits were taken to be cut off, and not rounded.</source>
        <translation>Se ha supuesto que las cifras están truncadas, y no redondeadas.</translation>
    </message>
    <message>
        <source>These columns were taken to be in degrees: %1.</source>
        <translation>Se ha supuesto que estas columnas están en grados: %1.</translation>
    </message>
    <message>
        <source>Of the %1 columns, %2 are left over and are not read.</source>
        <translation>De las %1 columnas, %2 sobran y no se leen.</translation>
    </message>
    <message>
        <source>The last row is not complete, so the program did not finish.</source>
        <translation>La última fila está incompleta, así que el programa no terminó.</translation>
    </message>
    <message>
        <source>The program did not finish: line %1 says %2.</source>
        <translation>El programa no terminó: la línea %1 dice %2.</translation>
    </message>
    <message>
        <source>this row is damaged: %1</source>
        <translation>esta fila está dañada: %1</translation>
    </message>
    <message>
        <source>Paste your update function here, in C, C++, C#, Java, JavaScript, Python, GDScript, GLSL, WGSL, MATLAB or Fortran.</source>
        <translation>Pega aquí tu función de actualización, en C, C++, C#, Java, JavaScript, Python, GDScript, GLSL, WGSL, MATLAB o Fortran.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lenguaje</translation>
    </message>
    <message>
        <source>Language from the text</source>
        <translation>Lenguaje según el texto</translation>
    </message>
    <message>
        <source>There is no verdict, since the motion depends on what is marked.</source>
        <translation>No hay veredicto, porque el movimiento depende de lo que está marcado.</translation>
    </message>
    <message>
        <source>There is no verdict.</source>
        <translation>No hay veredicto.</translation>
    </message>
    <message>
        <source>%1, from the text</source>
        <translation>%1, según el texto</translation>
    </message>
    <message>
        <source>The velocity never changes.</source>
        <translation>La velocidad nunca cambia.</translation>
    </message>
    <message>
        <source>The body never moves.</source>
        <translation>El cuerpo nunca se mueve.</translation>
    </message>
    <message>
        <source>This step is exact for its force, which is constant.</source>
        <translation>Este paso es exacto para su fuerza, que es constante.</translation>
    </message>
    <message>
        <source>This step is exact for its force.</source>
        <translation>Este paso es exacto para su fuerza.</translation>
    </message>
    <message>
        <source>Apart from its damping, this is %1.</source>
        <translation>Aparte de su amortiguamiento, esto es %1.</translation>
    </message>
    <message>
        <source>Its order is about %1.</source>
        <translation>Su orden es aproximadamente %1.</translation>
    </message>
    <message>
        <source>For %1 alone: %2</source>
        <translation>Solo para %1: %2</translation>
    </message>
    <message>
        <source>Its motion would change with the length of its step.</source>
        <translation>Su movimiento cambiaría con la longitud del paso.</translation>
    </message>
    <message>
        <source>The height of its jump depends on the frame rate.</source>
        <translation>La altura de su salto depende de la tasa de fotogramas.</translation>
    </message>
    <message>
        <source>It was read as %1.</source>
        <translation>Se leyó como %1.</translation>
    </message>
    <message>
        <source>The step starts in line %1.</source>
        <translation>El paso empieza en la línea %1.</translation>
    </message>
    <message>
        <source>Two bodies stand for all of them.</source>
        <translation>Dos cuerpos representan a todos.</translation>
    </message>
    <message>
        <source>Once mended, its acceleration is %1.</source>
        <translation>Una vez corregido, su aceleración es %1.</translation>
    </message>
    <message>
        <source>Its equations are %1.</source>
        <translation>Sus ecuaciones son %1.</translation>
    </message>
    <message>
        <source>No rule can hold this step, so it cannot be run in a pane.</source>
        <translation>Ninguna regla puede contener este paso, así que no se puede ejecutar en un panel.</translation>
    </message>
    <message>
        <source>this is %1, which is not read. Have the program print a table instead, and check that. The first line goes before the loop, and the last into it:</source>
        <translation>esto es %1, que no se lee. Haz que el programa imprima una tabla y compruébala. La primera línea va antes del bucle y la última dentro de él:</translation>
    </message>
    <message>
        <source>%1 is not declared as an array</source>
        <translation>%1 no está declarado como un arreglo</translation>
    </message>
    <message>
        <source>this function calls itself too deeply to be followed</source>
        <translation>esta función se llama a sí misma con demasiada profundidad para seguirla</translation>
    </message>
    <message>
        <source>this function never gives its result %1 a value</source>
        <translation>esta función nunca da un valor a su resultado %1</translation>
    </message>
    <message>
        <source>the step is too long to be followed</source>
        <translation>el paso es demasiado largo para seguirlo</translation>
    </message>
    <message>
        <source>%1 is not known</source>
        <translation>no se conoce %1</translation>
    </message>
    <message>
        <source>the branches here give different kinds of value</source>
        <translation>las ramas dan aquí valores de distinto tipo</translation>
    </message>
    <message>
        <source>the function %1 is not known</source>
        <translation>no se conoce la función %1</translation>
    </message>
    <message>
        <source>what is read here is not known</source>
        <translation>no se conoce lo que se lee aquí</translation>
    </message>
    <message>
        <source>arithmetic on a list does not apply to its elements</source>
        <translation>la aritmética con una lista no se aplica a sus elementos</translation>
    </message>
    <message>
        <source>`^` is an exclusive or in %1, and not a power</source>
        <translation>`^` es un o exclusivo en %1, y no una potencia</translation>
    </message>
    <message>
        <source>a part of a long array is not followed</source>
        <translation>no se sigue una parte de un arreglo largo</translation>
    </message>
    <message>
        <source>this element has no value that is known</source>
        <translation>este elemento no tiene un valor conocido</translation>
    </message>
    <message>
        <source>this line works out a value and stores it nowhere</source>
        <translation>esta línea calcula un valor y no lo guarda en ningún sitio</translation>
    </message>
    <message>
        <source>after one step %1 and %2 are the same array, and it is changed in place; make a copy</source>
        <translation>tras un paso, %1 y %2 son el mismo arreglo, que se modifica en su sitio; haz una copia</translation>
    </message>
    <message>
        <source>too little of what the code uses is defined in it</source>
        <translation>el código define demasiado poco de lo que usa</translation>
    </message>
    <message>
        <source>The force grows along the velocity, so it speeds the body up. If it is meant as drag, the sign in %1 is wrong.</source>
        <translation>La fuerza crece a lo largo de la velocidad, así que acelera el cuerpo. Si debe ser un rozamiento, el signo en %1 está mal.</translation>
    </message>
    <message>
        <source>The force has no direction: %1 adds the same number to every component. Multiply its size by the unit vector that it acts along.</source>
        <translation>La fuerza no tiene dirección: en %1 se suma el mismo número a cada componente. Multiplica su módulo por el vector unitario de su dirección.</translation>
    </message>
    <message>
        <source>The drag in %1 has no direction: it is the same when the body turns round, and then speeds it up. Write `v*abs(v)` for `v*v`.</source>
        <translation>El rozamiento en %1 no tiene dirección: es igual cuando el cuerpo da la vuelta, y entonces lo acelera. Escribe `v*abs(v)` en lugar de `v*v`.</translation>
    </message>
    <message>
        <source>the step is too long for a rule</source>
        <translation>el paso es demasiado largo para una regla</translation>
    </message>
    <message>
        <source>Line %1 multiplies by %2 in every step, so it would damp twice as hard with half the step. This damps with any step as yours does at %3 steps a second.</source>
        <translation>La línea %1 multiplica por %2 en cada paso, así que amortiguaría el doble con la mitad del paso. Esto amortigua con cualquier paso como lo hace el tuyo a %3 pasos por segundo.</translation>
    </message>
    <message>
        <source>Line %1 divides one whole number by another, which drops the fraction.</source>
        <translation>La línea %1 divide un número entero entre otro, lo que descarta la fracción.</translation>
    </message>
    <message>
        <source>Line %1 stores into a whole number, which drops the fraction.</source>
        <translation>La línea %1 guarda en un número entero, lo que descarta la fracción.</translation>
    </message>
    <message>
        <source>Line %1 calls `abs`, which in C takes a whole number and drops the fraction.</source>
        <translation>La línea %1 llama a `abs`, que en C toma un número entero y descarta la fracción.</translation>
    </message>
    <message>
        <source>Line %1 cuts the motion to a whole number in every step.</source>
        <translation>La línea %1 recorta el movimiento a un número entero en cada paso.</translation>
    </message>
    <message>
        <source>Line %1 gives %2 a second name and makes no copy, so what changes one changes both.</source>
        <translation>La línea %1 da a %2 un segundo nombre sin hacer una copia, así que lo que cambia uno cambia ambos.</translation>
    </message>
    <message>
        <source>The method in line %1 changes %2 itself, and does not only give a result.</source>
        <translation>El método de la línea %1 modifica el propio %2, y no solo devuelve un resultado.</translation>
    </message>
    <message>
        <source>One change, in %1, makes it %2.</source>
        <translation>Un solo cambio, en %1, lo convierte en %2.</translation>
    </message>
    <message>
        <source>That takes the constants without a value to be positive.</source>
        <translation>Eso supone que las constantes sin valor son positivas.</translation>
    </message>
    <message>
        <source>The jump is %1 high at 30 steps a second and %2 at 144, for a true %3. Split the change of velocity in line %4: half before the move, and half after.</source>
        <translation>El salto mide %1 a 30 pasos por segundo y %2 a 144, cuando el verdadero mide %3. Divide el cambio de velocidad de la línea %4: la mitad antes de moverse y la mitad después.</translation>
    </message>
    <message>
        <source>Both halves have to come after the line that starts the jump.</source>
        <translation>Las dos mitades deben ir después de la línea que inicia el salto.</translation>
    </message>
    <message>
        <source>The new value of %1 is worked out in %2, but it never comes back: the next step starts from the old one. Store it there, or return it and assign the result.</source>
        <translation>El nuevo valor de %1 se calcula en %2, pero nunca vuelve: el siguiente paso parte del antiguo. Guárdalo allí, o devuélvelo y asigna el resultado.</translation>
    </message>
    <message>
        <source>lines %1</source>
        <translation>las líneas %1</translation>
    </message>
    <message>
        <source>%1 is replaced by its change in every step, so it never builds up; add the change to it</source>
        <translation>%1 se sustituye por su cambio en cada paso, así que nunca se acumula; súmale el cambio</translation>
    </message>
    <message>
        <source>There is no verdict on %1, which depends on line %2: %3.</source>
        <translation>No hay veredicto sobre %1, que depende de la línea %2: %3.</translation>
    </message>
    <message>
        <source>Line %1 changes the velocity, but nothing in the same step moves %2.</source>
        <translation>La línea %1 cambia la velocidad, pero nada en el mismo paso mueve %2.</translation>
    </message>
    <message>
        <source>the step&apos;s length is adjusted to the motion here, and such steps are not read; give the function that takes one step by itself</source>
        <translation>aquí la longitud del paso se ajusta al movimiento, y esos pasos no se leen; da por separado la función que hace un solo paso</translation>
    </message>
    <message>
        <source>Line %1 moves by %2, while the loop counts the time by %3. Use one step for both.</source>
        <translation>La línea %1 avanza con %2, mientras que el bucle cuenta el tiempo con %3. Usa un mismo paso para ambos.</translation>
    </message>
    <message>
        <source>Line %1 uses the whole step %2 in each substep, where the other lines use %3.</source>
        <translation>La línea %1 usa el paso entero %2 en cada subpaso, mientras que las otras líneas usan %3.</translation>
    </message>
    <message>
        <source>The body is taken to be in the air, with no key held down.</source>
        <translation>Se supone que el cuerpo está en el aire y que no hay ninguna tecla pulsada.</translation>
    </message>
    <message>
        <source>the code ends too soon</source>
        <translation>el código termina demasiado pronto</translation>
    </message>
    <message>
        <source>The force repels: it points away from the origin. If it is meant to attract, the sign in %1 is wrong.</source>
        <translation>La fuerza repele: apunta en sentido opuesto al origen. Si debe atraer, el signo en %1 está mal.</translation>
    </message>
    <message>
        <source>The search found no stock method that fits your data, although %1 gives nearly every row.</source>
        <translation>La búsqueda no encontró ningún método predefinido que se ajuste a tus datos, aunque %1 da casi todas las filas.</translation>
    </message>
    <message>
        <source>The search found no stock method that fits your data; the nearest is %1.</source>
        <translation>La búsqueda no encontró ningún método predefinido que se ajuste a tus datos; el más cercano es %1.</translation>
    </message>
    <message>
        <source>The stages in %1 all work out the same slope, which leaves only first order. Each stage has to advance all the variables together, by the slopes of the stage before.</source>
        <translation>Las etapas de %1 calculan todas la misma pendiente, lo que deja solo el primer orden. Cada etapa debe avanzar todas las variables a la vez, con las pendientes de la etapa anterior.</translation>
    </message>
    <message>
        <source>no step was found: nothing that could be followed hands a new position or velocity on to the next step</source>
        <translation>no se encontró ningún paso: nada de lo que se pudo seguir entrega una nueva posición o velocidad al paso siguiente</translation>
    </message>
    <message>
        <source>this divides by something that was taken to be 0</source>
        <translation>esto divide entre algo que se tomó como 0</translation>
    </message>
    <message>
        <source>One slip that gives these rows is the following, but another slip or method may give them too.</source>
        <translation>Un error que da estas filas es el siguiente, pero otro error u otro método también podría darlas.</translation>
    </message>
    <message>
        <source>Column %1 counts steps, and is not the time. Multiply it by the step, %2.</source>
        <translation>La columna %1 cuenta pasos y no es el tiempo. Multiplícala por el paso, %2.</translation>
    </message>
    <message>
        <source>Column %1 is in milliseconds, and the motion in seconds.</source>
        <translation>La columna %1 está en milisegundos, y el movimiento en segundos.</translation>
    </message>
    <message>
        <source>Column %1 does not keep the motion&apos;s time: one unit of it is %2 of true time.</source>
        <translation>La columna %1 no lleva el tiempo del movimiento: una unidad suya es %2 de tiempo real.</translation>
    </message>
    <message>
        <source>The rows drift from the method in their last digits. Round-off in single precision can do that, and so can a force that is slightly off. Nine digits would show which it is.</source>
        <translation>Las filas se apartan del método en sus últimas cifras. Puede deberse al redondeo en precisión simple, o a una fuerza ligeramente distinta. Con nueve cifras se sabría cuál es la causa.</translation>
    </message>
    <message>
        <source>No known system fits your data, so no stock method can be named.</source>
        <translation>Ningún sistema conocido se ajusta a tus datos, así que no se puede nombrar ningún método predefinido.</translation>
    </message>
    <message>
        <source>The search found no stock method that fits your data with plain numbers.</source>
        <translation>La búsqueda no encontró ningún método predefinido que se ajuste a tus datos con números sencillos.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>The rows cannot tell the two apart.</source>
        <translation>Las filas no permiten distinguir uno del otro.</translation>
    </message>
    <message>
        <source>For run %1, from line %2, the search found no stock method.</source>
        <translation>Para la ejecución %1, desde la línea %2, la búsqueda no encontró ningún método predefinido.</translation>
    </message>
    <message>
        <source>%1: the output would overwrite columns that were added to the marks; give -o another name</source>
        <translation>%1: la salida sobrescribiría columnas añadidas a la corrección; da otro nombre a -o</translation>
    </message>
    <message>
        <source>In line %1, column %2 has %3, where %4 gives %5.</source>
        <translation>En la línea %1, la columna %2 tiene %3, donde %4 da %5.</translation>
    </message>
    <message>
        <source>Away from the bounce, limit or special case in %1, it is %2.</source>
        <translation>Lejos del rebote, límite o caso especial en %1, es %2.</translation>
    </message>
    <message>
        <source>The code may have another step in %1, which was not checked. Give it by itself to check it.</source>
        <translation>El código quizá tenga otro paso en %1, que no se comprobó. Dalo por separado para comprobarlo.</translation>
    </message>
    <message>
        <source>Unity&apos;s rate is 50 a second unless you have set another. To keep your motion, write that rate for the 60.</source>
        <translation>La frecuencia de Unity es de 50 por segundo, salvo que hayas fijado otra. Para conservar tu movimiento, escribe esa frecuencia en lugar del 60.</translation>
    </message>
    <message>
        <source>Your code asks for %1 frames a second. To keep your motion, write that rate for the 60.</source>
        <translation>Tu código pide %1 fotogramas por segundo. Para conservar tu movimiento, escribe esa frecuencia en lugar del 60.</translation>
    </message>
    <message>
        <source>Once mended, its equations are %1.</source>
        <translation>Una vez corregido, sus ecuaciones son %1.</translation>
    </message>
    <message>
        <source>the function that is called here is not known</source>
        <translation>no se conoce la función a la que se llama aquí</translation>
    </message>
    <message>
        <source>this element is read before the step has worked it out</source>
        <translation>este elemento se lee antes de que el paso lo haya calculado</translation>
    </message>
    <message>
        <source>Line %1 multiplies %2 by the step too, which all but wipes it out. Only its change takes the step.</source>
        <translation>La línea %1 multiplica también %2 por el paso, lo que casi lo anula. Solo su cambio lleva el paso.</translation>
    </message>
    <message>
        <source>Something in line %1 is multiplied by the step too seldom.</source>
        <translation>Algo en la línea %1 se multiplica por el paso menos veces de las debidas.</translation>
    </message>
    <message>
        <source>Multiply by the step.</source>
        <translation>Multiplica por el paso.</translation>
    </message>
    <message>
        <source>something that reaches this line is not in proportion to the step, and no small change was found that mends it</source>
        <translation>algo que llega a esta línea no es proporcional al paso, y no se encontró un cambio pequeño que lo corrija</translation>
    </message>
    <message>
        <source>One change, in %1, makes it exact for its force.</source>
        <translation>Un solo cambio, en %1, lo hace exacto para su fuerza.</translation>
    </message>
    <message>
        <source>Line %1 works out the slope at the middle of the step, but nothing uses it, which leaves only first order.</source>
        <translation>La línea %1 calcula la pendiente en la mitad del paso, pero nada la usa, lo que deja solo primer orden.</translation>
    </message>
    <message>
        <source>The force pushes the angle away from 0, as it does in a pendulum that stands upright. For one that hangs, the sign in %1 is wrong.</source>
        <translation>La fuerza aleja el ángulo de 0, como en un péndulo invertido. Para uno que cuelga, el signo en %1 es incorrecto.</translation>
    </message>
    <message>
        <source>Line %1 moves %2 too, in a way that was not checked.</source>
        <translation>La línea %1 también mueve %2, de un modo que no se comprobó.</translation>
    </message>
    <message>
        <source>The first value of %1 acts in the first step alone, and was left out.</source>
        <translation>El primer valor de %1 actúa solo en el primer paso, y se omitió.</translation>
    </message>
    <message>
        <source>the force here cannot be told apart from the bounces and limits round it</source>
        <translation>aquí la fuerza no se puede distinguir de los rebotes y límites que la rodean</translation>
    </message>
    <message>
        <source>the position moves by something else besides its velocity, and such a step is not read</source>
        <translation>la posición se mueve por algo más que su velocidad, y un paso así no se lee</translation>
    </message>
    <message>
        <source>%1 is worked out from its own value in the step before, and such a step is not read</source>
        <translation>%1 se calcula a partir de su propio valor en el paso anterior, y un paso así no se lee</translation>
    </message>
    <message>
        <source>That is said of %1 alone. The code that calls it could not be followed.</source>
        <translation>Eso se dice solo de %1. No se pudo seguir el código que lo llama.</translation>
    </message>
    <message>
        <source>That is said of %1 alone. There is no verdict on the rest of the step, because of line %2: %3.</source>
        <translation>Eso se dice solo de %1. No hay veredicto sobre el resto del paso, a causa de la línea %2: %3.</translation>
    </message>
    <message>
        <source>the velocity changes here and the position in line %1, and the method depends on their order; add the lines that call both</source>
        <translation>la velocidad cambia aquí y la posición en la línea %1, y el método depende de su orden; añade las líneas que llaman a ambas</translation>
    </message>
    <message>
        <source>%1: column %2 holds no numbers</source>
        <translation>%1: la columna %2 no contiene números</translation>
    </message>
    <message>
        <source>Column %1 is empty, and left out.</source>
        <translation>La columna %1 está vacía y se omite.</translation>
    </message>
    <message>
        <source>Column %1 is left out: it is no component of this scene&apos;s state.</source>
        <translation>Se omite la columna %1: no es una componente del estado de esta escena.</translation>
    </message>
    <message>
        <source>this row has no number in column %1</source>
        <translation>esta fila no tiene un número en la columna %1</translation>
    </message>
    <message>
        <source>%1: column %2 must hold the length of each step</source>
        <translation>%1: la columna %2 debe contener la duración de cada paso</translation>
    </message>
    <message>
        <source>The time is the sum of column %1, each taken as the step that led to its row.</source>
        <translation>El tiempo es la suma de la columna %1, tomando cada valor como el paso que llevó a su fila.</translation>
    </message>
    <message>
        <source>%1 in column %2 is not a number, or has a thousands separator</source>
        <translation>%1, en la columna %2, no es un número o tiene separador de miles</translation>
    </message>
    <message>
        <source>this row ends before column %1</source>
        <translation>esta fila termina antes de la columna %1</translation>
    </message>
    <message>
        <source>Your code asks for %1 frames a second. To keep your motion, write %2 for the 0.06.</source>
        <translation>Tu código pide %1 fotogramas por segundo. Para conservar tu movimiento, escribe %2 en lugar del 0.06.</translation>
    </message>
    <message>
        <source>the force is given %1 twice here, and whether it should be is not known</source>
        <translation>aquí se da %1 dos veces a la fuerza, y no se sabe si debe ser así</translation>
    </message>
    <message>
        <source>Line %1 moves as far as in the step before, however long the step is, so the body goes faster at a higher frame rate. Take steps of a fixed length.</source>
        <translation>La línea %1 avanza lo mismo que en el paso anterior, dure lo que dure el paso, así que el cuerpo va más rápido con más fotogramas por segundo. Da pasos de duración fija.</translation>
    </message>
    <message>
        <source>That leaves its damping aside.</source>
        <translation>Eso deja aparte su amortiguamiento.</translation>
    </message>
    <message>
        <source>That holds only while the force is constant.</source>
        <translation>Eso solo vale mientras la fuerza sea constante.</translation>
    </message>
    <message>
        <source>Its method could not be told.</source>
        <translation>No se pudo saber cuál es su método.</translation>
    </message>
    <message>
        <source>%1 stands for the time in seconds since the last step, which you have to supply.</source>
        <translation>%1 representa el tiempo en segundos desde el último paso, que hay que proporcionar.</translation>
    </message>
    <message>
        <source>The scene&apos;s force stands in for a part of the code&apos;s, which was not checked.</source>
        <translation>La fuerza de la escena sustituye a una parte de la del código, que no se comprobó.</translation>
    </message>
    <message>
        <source>The scene&apos;s force stands in for the code&apos;s, which was not checked.</source>
        <translation>La fuerza de la escena sustituye a la del código, que no se comprobó.</translation>
    </message>
    <message>
        <source>There is no verdict on another step, because of line %1: %2.</source>
        <translation>No hay veredicto sobre otro paso, a causa de la línea %1: %2.</translation>
    </message>
    <message>
        <source>no step was found in this loop, and as a part of one it is too long to be followed, or its length is not fixed</source>
        <translation>no se encontró ningún paso en este bucle y, como parte de uno, es demasiado largo para seguirlo o su longitud no es fija</translation>
    </message>
    <message>
        <source>Line %1 builds up %2 too, which was not checked.</source>
        <translation>La línea %1 también acumula %2, lo cual no se comprobó.</translation>
    </message>
    <message>
        <source>Line %1 divides %2 by the mass, as if it were a momentum.</source>
        <translation>La línea %1 divide %2 por la masa, como si fuera un momento lineal.</translation>
    </message>
    <message>
        <source>The function in line %1 only gives a result, which is stored nowhere.</source>
        <translation>La función de la línea %1 solo da un resultado, que no se guarda en ninguna parte.</translation>
    </message>
    <message>
        <source>A random number is taken for a constant, so how it should scale with the step was not checked.</source>
        <translation>Un número aleatorio se toma por una constante, así que no se comprobó cómo debería escalar con el paso.</translation>
    </message>
    <message>
        <source>In line %1, %2 changes at a rate that ignores %3. If they are a position and its velocity, their slopes are mixed up.</source>
        <translation>En la línea %1, %2 cambia a un ritmo que no tiene en cuenta %3. Si son una posición y su velocidad, sus pendientes están intercambiadas.</translation>
    </message>
    <message>
        <source>In %1 the velocity changes by an amount that ignores the step. No small changes were found that mend all of the step.</source>
        <translation>En %1 la velocidad cambia en una cantidad que no tiene en cuenta el paso. No se encontraron cambios pequeños que arreglen todo el paso.</translation>
    </message>
    <message>
        <source>this needs each move to be a whole one, so no change for the frame rate is offered</source>
        <translation>esto necesita que cada desplazamiento sea entero, así que no se ofrece ningún cambio para la frecuencia de fotogramas</translation>
    </message>
    <message>
        <source>no step&apos;s length and no force were found in this</source>
        <translation>aquí no se encontró ni la longitud del paso ni una fuerza</translation>
    </message>
    <message>
        <source>this may move the body, and was not followed</source>
        <translation>esto puede mover el cuerpo, y no se siguió</translation>
    </message>
    <message>
        <source>The code that calls it was not checked.</source>
        <translation>El código que lo llama no se comprobó.</translation>
    </message>
    <message>
        <source>Its inner loop is taken to run until it has converged.</source>
        <translation>Se supone que su bucle interior se repite hasta converger.</translation>
    </message>
    <message>
        <source>It has the four slopes of Runge-Kutta 4, but what is made of them in %1 is not that method&apos;s step: the old value, plus the step times the slopes weighed by 1/6, 1/3, 1/3 and 1/6.</source>
        <translation>Tiene las cuatro pendientes de Runge-Kutta 4, pero lo que se hace con ellas en %1 no es el paso de ese método: el valor anterior más el paso por las pendientes ponderadas con 1/6, 1/3, 1/3 y 1/6.</translation>
    </message>
    <message>
        <source>After %1 the earlier values that the step uses are all the newest one, so it takes Euler&apos;s steps. That may hide other faults.</source>
        <translation>Después de %1, los valores anteriores que usa el paso son todos el más reciente, así que da pasos de Euler. Eso puede ocultar otros fallos.</translation>
    </message>
    <message>
        <source>The time in line %1 is already that of the step&apos;s end, so every stage is a step late, which leaves only first order.</source>
        <translation>El tiempo de la línea %1 ya es el del final del paso, así que cada etapa va un paso tarde, lo que deja solo primer orden.</translation>
    </message>
    <message>
        <source>complex numbers are not followed</source>
        <translation>los números complejos no se siguen</translation>
    </message>
    <message>
        <source>which element this is could not be worked out</source>
        <translation>no se pudo averiguar de qué elemento se trata</translation>
    </message>
    <message>
        <source>what %1 holds at this step could not be worked out</source>
        <translation>no se pudo averiguar qué contiene %1 en este paso</translation>
    </message>
    <message>
        <source>The force that reaches line %1 is worked out from the first value of %2, and does not follow the motion.</source>
        <translation>La fuerza que llega a la línea %1 se calcula con el primer valor de %2 y no sigue al movimiento.</translation>
    </message>
    <message>
        <source>By line %1 the velocity has gained %2 times the force times the step. If that force is the acceleration, the factor should be 1.</source>
        <translation>Al llegar a la línea %1, la velocidad ha ganado %2 veces la fuerza por el paso. Si esa fuerza es la aceleración, el factor debería ser 1.</translation>
    </message>
    <message>
        <source>The position moves with the old velocity. On a spring or an orbit without drag, that gains energy in every step.</source>
        <translation>La posición avanza con la velocidad antigua. En un resorte o una órbita sin rozamiento, eso gana energía en cada paso.</translation>
    </message>
    <message>
        <source>Work out the new velocity first, and make the move in %1 with that. That is Symplectic Euler, which costs the same.</source>
        <translation>Calcula primero la velocidad nueva y haz con ella el avance de %1. Eso es Euler simpléctico, que cuesta lo mismo.</translation>
    </message>
    <message>
        <source>The listed times are %1 apart, while the step is %2. They were taken to be equal.</source>
        <translation>Los tiempos de la lista distan %1, mientras que el paso es %2. Se tomaron como iguales.</translation>
    </message>
    <message>
        <source>The check did not reach %1, which can change the motion.</source>
        <translation>La comprobación no llegó a %1, donde puede cambiar el movimiento.</translation>
    </message>
    <message>
        <source>Line %1 adds to the force, and nothing was found that sets it back to 0. Unless other code does, it piles up.</source>
        <translation>La línea %1 suma a la fuerza, y no se encontró nada que la devuelva a 0. Si no lo hace otro código, se acumula.</translation>
    </message>
    <message>
        <source>Line %1 applies the factor %2 in every step, and so twice as often at twice the frame rate. The change keeps what it does at 60 steps a second, and scales that with the step.</source>
        <translation>La línea %1 aplica el factor %2 en cada paso, y por tanto el doble de veces con el doble de tasa de fotogramas. El cambio conserva lo que hace a 60 pasos por segundo y lo escala con el paso.</translation>
    </message>
    <message>
        <source>Line %1 goes the same fraction of the way in every step, so it gets there twice as fast at twice the frame rate. The change keeps what it does at 60 steps a second, and scales that with the step.</source>
        <translation>La línea %1 recorre la misma fracción del camino en cada paso, así que llega el doble de rápido con el doble de tasa de fotogramas. El cambio conserva lo que hace a 60 pasos por segundo y lo escala con el paso.</translation>
    </message>
    <message>
        <source>The change keeps what it does at 60 steps a second, and scales that with the step. If its numbers are already per second, leave out the 60.</source>
        <translation>El cambio conserva lo que hace a 60 pasos por segundo y lo escala con el paso. Si sus números ya son por segundo, quita el 60.</translation>
    </message>
    <message>
        <source>Line %1 makes its change once a step, however long the step is.</source>
        <translation>La línea %1 hace su cambio una vez por paso, dure lo que dure el paso.</translation>
    </message>
    <message>
        <source>The change keeps what it does at 60 steps a second, and scales that with the step. If its numbers are already per second, multiply by the step alone.</source>
        <translation>El cambio conserva lo que hace a 60 pasos por segundo y lo escala con el paso. Si sus números ya son por segundo, multiplica solo por el paso.</translation>
    </message>
    <message>
        <source>They are right for a force that acts in every step. A single push, such as a jump, must no longer go through the force: add it to the velocity as it is.</source>
        <translation>Son correctos para una fuerza que actúa en cada paso. Un impulso único, como un salto, ya no debe pasar por la fuerza: súmalo tal cual a la velocidad.</translation>
    </message>
    <message>
        <source>this loop may be only a part of a step, and is no method that is known</source>
        <translation>este bucle puede ser solo una parte de un paso, y no es ningún método conocido</translation>
    </message>
    <message>
        <source>Line %1 moves %2 on although another line does too, so the clock runs twice as fast as the motion.</source>
        <translation>La línea %1 adelanta %2 aunque otra línea también lo hace, así que el reloj corre el doble de rápido que el movimiento.</translation>
    </message>
    <message>
        <source>No key or button is taken to be held down, and nothing to be touched.</source>
        <translation>Se supone que no hay ninguna tecla ni botón pulsado y que no se toca nada.</translation>
    </message>
    <message>
        <source>Of the condition that reaches line %1, only the branch that later steps take was checked.</source>
        <translation>De la condición que llega a la línea %1, solo se comprobó la rama que toman los pasos posteriores.</translation>
    </message>
    <message>
        <source>this could not be read, as %1 was expected</source>
        <translation>esto no se pudo leer, porque se esperaba %1</translation>
    </message>
    <message>
        <source>this moves the body more than once in what was taken for a step; give the function that takes one step by itself</source>
        <translation>esto mueve el cuerpo más de una vez en lo que se tomó por un paso; da por separado la función que da un paso</translation>
    </message>
    <message>
        <source>After the move, give the force an estimate of the new velocity, such as Euler&apos;s.</source>
        <translation>Tras el avance, da a la fuerza una estimación de la velocidad nueva, como la de Euler.</translation>
    </message>
    <message>
        <source>The change is not in your names: `x` is the position, `v` the velocity, `h` the step, and `a0` and `a1` the accelerations before and after the move.</source>
        <translation>El cambio no usa tus nombres: `x` es la posición, `v` la velocidad, `h` el paso, y `a0` y `a1` las aceleraciones antes y después del avance.</translation>
    </message>
    <message>
        <source>It has four stages, as Runge-Kutta 4 has, but line %1 uses a slope that is left from the step before. Each stage may use only the slopes of the stage before it.</source>
        <translation>Tiene cuatro etapas, como Runge-Kutta 4, pero la línea %1 usa una pendiente que queda del paso anterior. Cada etapa solo puede usar las pendientes de la etapa que la precede.</translation>
    </message>
    <message>
        <source>Line %1 works out the change of %2 from the new %3, as Symplectic Euler does for a body. Explicit Euler would take the old one.</source>
        <translation>La línea %1 calcula el cambio de %2 con el nuevo %3, como hace Euler simpléctico con un cuerpo. Euler explícito tomaría el antiguo.</translation>
    </message>
    <message>
        <source>To follow a method, work out all the forces before changing any position or velocity.</source>
        <translation>Para seguir un método, calcula todas las fuerzas antes de cambiar ninguna posición ni velocidad.</translation>
    </message>
    <message>
        <source>To follow a method, work out every rate before changing any variable.</source>
        <translation>Para seguir un método, calcula todas las tasas antes de cambiar ninguna variable.</translation>
    </message>
    <message>
        <source>Line %1 takes the mean of two equal values, which leaves only first order. The second slope has to be taken at the predicted state.</source>
        <translation>La línea %1 toma la media de dos valores iguales, lo que deja solo primer orden. La segunda pendiente debe tomarse en el estado predicho.</translation>
    </message>
    <message>
        <source>On a spring this method slowly gains energy. A shorter step slows that.</source>
        <translation>En un resorte este método gana energía poco a poco. Un paso más corto lo frena.</translation>
    </message>
    <message>
        <source>On a spring this method slowly loses energy. A shorter step slows that.</source>
        <translation>En un resorte este método pierde energía poco a poco. Un paso más corto lo frena.</translation>
    </message>
    <message>
        <source>Line %1 moves the same body more than once in a step. Is that meant?</source>
        <translation>La línea %1 mueve el mismo cuerpo más de una vez en un paso. ¿Es intencionado?</translation>
    </message>
    <message>
        <source>This is about %1 and what acts on it. The step moves other things too, in another way, and they were not checked.</source>
        <translation>Esto trata de %1 y de lo que actúa sobre ello. El paso mueve también otras cosas, de otra manera, y no se comprobaron.</translation>
    </message>
    <message>
        <source>This is %1, except for the time at which it takes the force.</source>
        <translation>Esto es %1, salvo por el instante en que toma la fuerza.</translation>
    </message>
    <message>
        <source>This is %1, except for the velocity that it gives the force.</source>
        <translation>Esto es %1, salvo por la velocidad que le da a la fuerza.</translation>
    </message>
    <message>
        <source>This is a multistep method: it uses values from earlier steps.</source>
        <translation>Es un método multipaso: usa valores de pasos anteriores.</translation>
    </message>
    <message>
        <source>Its order is at least %1.</source>
        <translation>Su orden es al menos %1.</translation>
    </message>
    <message>
        <source>Its slope ignores the state, so the steps only add up an integral, and a slip in a stage&apos;s state would not show.</source>
        <translation>Su pendiente ignora el estado, así que los pasos solo suman una integral, y un desliz en el estado de una etapa no se notaría.</translation>
    </message>
    <message>
        <source>The height of its jump would change with the length of its step.</source>
        <translation>La altura de su salto cambiaría con la duración de su paso.</translation>
    </message>
    <message>
        <source>This motion does not depend on the frame rate, beyond the method&apos;s own error.</source>
        <translation>Este movimiento no depende de la tasa de fotogramas, más allá del error propio del método.</translation>
    </message>
    <message>
        <source>The step is the function %1, which no line here calls by its name.</source>
        <translation>El paso es la función %1, a la que ninguna línea de aquí llama por su nombre.</translation>
    </message>
    <message>
        <source>If the first step gives the velocity half of its change, the method is Leapfrog.</source>
        <translation>Si el primer paso da a la velocidad la mitad de su cambio, el método es el salto de rana.</translation>
    </message>
    <message>
        <source>A part of the force turns the velocity, as a magnetic one does. With either of Euler&apos;s methods, that adds speed in every step.</source>
        <translation>Una parte de la fuerza gira la velocidad, como hace una fuerza magnética. Con cualquiera de los métodos de Euler, eso añade rapidez en cada paso.</translation>
    </message>
    <message>
        <source>The force depends on a velocity, which this method has only as an estimate. That estimate was not checked.</source>
        <translation>La fuerza depende de una velocidad, que este método solo tiene como estimación. Esa estimación no se comprobó.</translation>
    </message>
    <message>
        <source>The branch in %1 was not checked.</source>
        <translation>La rama de %1 no se comprobó.</translation>
    </message>
    <message>
        <source>If your code now takes another number of steps a second, write that for the 60.</source>
        <translation>Si tu código da ahora otro número de pasos por segundo, escribe ese en lugar del 60.</translation>
    </message>
    <message>
        <source>The bounce, limit or special case in %1 was not checked.</source>
        <translation>El rebote, límite o caso especial de %1 no se comprobó.</translation>
    </message>
    <message>
        <source>It has four stages, as Runge-Kutta 4 has, and line %1 gives another value than that method. In that method the stages lie at the start, twice half a step on and a whole step on, each reached with the slopes of the stage before. No single change was found that mends it.</source>
        <translation>Tiene cuatro etapas, como Runge-Kutta 4, y la línea %1 da un valor distinto del de ese método. En ese método las etapas están al inicio, dos veces a medio paso y a un paso entero, y a cada una se llega con las pendientes de la anterior. No se encontró un único cambio que lo arregle.</translation>
    </message>
    <message>
        <source>the step that ends here could not be matched with a method, and no line was found to be the cause</source>
        <translation>el paso que termina aquí no se pudo identificar con ningún método, y no se encontró ninguna línea que sea la causa</translation>
    </message>
    <message>
        <source>There is no verdict on its other lines.</source>
        <translation>No hay veredicto sobre sus demás líneas.</translation>
    </message>
    <message>
        <source>There is no verdict on its other lines, as line %1 could not be followed.</source>
        <translation>No hay veredicto sobre sus demás líneas, porque no se pudo seguir la línea %1.</translation>
    </message>
    <message>
        <source>The move in %1 is in proportion to the step, as it should be.</source>
        <translation>El movimiento en %1 es proporcional al paso, como debe ser.</translation>
    </message>
    <message>
        <source>In %1 the code makes its change once a step, however long the step is.</source>
        <translation>En %1 el código hace su cambio una vez por paso, dure lo que dure el paso.</translation>
    </message>
    <message>
        <source>Keep calling it at the rate that it has.</source>
        <translation>Sigue llamándolo con la frecuencia que tiene.</translation>
    </message>
    <message>
        <source>Call the whole step at a fixed rate: add up the frames&apos; times, and take one step each time that they reach what a frame is meant to last.</source>
        <translation>Llama al paso entero con una frecuencia fija: suma los tiempos de los fotogramas y da un paso cada vez que alcancen lo que debe durar un fotograma.</translation>
    </message>
    <message>
        <source>%1 may be the step or a rate, and nothing in the code tells which</source>
        <translation>%1 puede ser el paso o una tasa, y nada en el código indica cuál</translation>
    </message>
    <message>
        <source>whether %1 has the step in it could not be worked out</source>
        <translation>no se pudo averiguar si %1 incluye el paso</translation>
    </message>
    <message>
        <source>No single line was found to be the cause.</source>
        <translation>No se encontró una sola línea que sea la causa.</translation>
    </message>
    <message>
        <source>After this change, round it wherever a whole number is needed, as in drawing.</source>
        <translation>Tras este cambio, redondéalo donde haga falta un número entero, como al dibujar.</translation>
    </message>
    <message>
        <source>The elements of %1 are taken to be equal, so the times at which they act were not checked.</source>
        <translation>Los elementos de %1 se toman como iguales, así que no se comprobaron los instantes en que actúan.</translation>
    </message>
    <message>
        <source>lines that were not checked move the body too</source>
        <translation>líneas que no se comprobaron también mueven el cuerpo</translation>
    </message>
    <message>
        <source>What happens in %1 depends on a condition, of which only one outcome was checked.</source>
        <translation>Lo que ocurre en %1 depende de una condición, de la que solo se comprobó un resultado.</translation>
    </message>
    <message>
        <source>The first values of what it keeps from step to step were not checked.</source>
        <translation>No se comprobaron los primeros valores de lo que guarda de un paso a otro.</translation>
    </message>
    <message>
        <source>Line %1 moves the position by %2 times the velocity times the step. The factor should be 1.</source>
        <translation>La línea %1 mueve la posición %2 veces la velocidad por el paso. El factor debería ser 1.</translation>
    </message>
    <message>
        <source>All told, the step changes the position at another rate than the velocity.</source>
        <translation>En conjunto, el paso cambia la posición a un ritmo distinto de la velocidad.</translation>
    </message>
    <message>
        <source>All told, the step changes the position at the rate %1, and not at the velocity.</source>
        <translation>En conjunto, el paso cambia la posición al ritmo %1, y no al de la velocidad.</translation>
    </message>
    <message>
        <source>It is exact while the acceleration is constant. For one that changes, Verlet works it out again after the move, and takes the mean of the two.</source>
        <translation>Es exacto mientras la aceleración sea constante. Si cambia, Verlet la calcula de nuevo tras el movimiento y toma la media de las dos.</translation>
    </message>
    <message>
        <source>Line %1 works out the change of %2 from the new %3. That is of first order, like Euler&apos;s method.</source>
        <translation>La línea %1 calcula el cambio de %2 con el nuevo %3. Eso es de primer orden, como el método de Euler.</translation>
    </message>
    <message>
        <source>It is either another method, or a stock one with a slip.</source>
        <translation>Es otro método, o uno de los incluidos con un desliz.</translation>
    </message>
    <message>
        <source>The force depends on the velocity, and is given an old one, which leaves only first order. Give it an estimate of the new one.</source>
        <translation>La fuerza depende de la velocidad y recibe una antigua, lo que deja solo primer orden. Dale una estimación de la nueva.</translation>
    </message>
    <message>
        <source>The velocity gets half a step&apos;s change before the first step, and a whole one before the first move. For Leapfrog, take that half away instead.</source>
        <translation>La velocidad recibe el cambio de medio paso antes del primer paso, y el de uno entero antes del primer movimiento. Para el salto de rana, resta esa mitad en vez de sumarla.</translation>
    </message>
    <message>
        <source>The two positions that it starts from leave out the force, which costs accuracy for the whole run. A step later the body is at `x + v*dt + a*dt*dt/2`, and a step earlier at `x - v*dt + a*dt*dt/2`.</source>
        <translation>Las dos posiciones de las que parte omiten la fuerza, lo que resta precisión a toda la ejecución. Un paso después el cuerpo está en `x + v*dt + a*dt*dt/2`, y un paso antes en `x - v*dt + a*dt*dt/2`.</translation>
    </message>
    <message>
        <source>%1 does not start as what a step would leave in it, which costs accuracy for the whole run. Work it out once before the first step.</source>
        <translation>%1 no empieza con lo que un paso dejaría ahí, lo que resta precisión a toda la ejecución. Calcúlalo una vez antes del primer paso.</translation>
    </message>
    <message>
        <source>What is done in %1 was not checked.</source>
        <translation>No se comprobó lo que se hace en %1.</translation>
    </message>
    <message>
        <source>It moves %1 at a steady velocity, for which all methods agree.</source>
        <translation>Mueve %1 a velocidad constante, caso en el que todos los métodos coinciden.</translation>
    </message>
    <message>
        <source>It moves %1 by its velocity times the step, as it should.</source>
        <translation>Mueve %1 según su velocidad por el paso, como debe ser.</translation>
    </message>
    <message>
        <source>It moves %1 by its velocity.</source>
        <translation>Mueve %1 según su velocidad.</translation>
    </message>
    <message>
        <source>Under its own force this takes the steps of %1.</source>
        <translation>Con su propia fuerza, da los pasos de %1.</translation>
    </message>
    <message>
        <source>As far as it was checked, this is %1.</source>
        <translation>Hasta donde se comprobó, esto es %1.</translation>
    </message>
    <message>
        <source>Its start is moved on before the first step, so its order was not measured.</source>
        <translation>Su estado inicial se adelanta antes del primer paso, así que no se midió su orden.</translation>
    </message>
    <message>
        <source>It moves with the new velocity, as Symplectic Euler and Leapfrog do.</source>
        <translation>Se mueve con la nueva velocidad, como hacen Euler simpléctico y el salto de rana.</translation>
    </message>
    <message>
        <source>For the step in line %1 alone: %2</source>
        <translation>Solo para el paso de la línea %1: %2</translation>
    </message>
    <message>
        <source>The step is always %1, however long a frame lasts, so the speed on screen follows the frame rate.</source>
        <translation>El paso es siempre %1, dure lo que dure un fotograma, así que la rapidez en pantalla sigue a la tasa de fotogramas.</translation>
    </message>
    <message>
        <source>It is called at a fixed rate, so the motion changes only if that rate does.</source>
        <translation>Se llama con una frecuencia fija, así que el movimiento solo cambia si esa frecuencia cambia.</translation>
    </message>
    <message>
        <source>With either of Euler&apos;s methods, the height of a jump depends a little on the length of the step.</source>
        <translation>Con cualquiera de los métodos de Euler, la altura de un salto depende un poco de la longitud del paso.</translation>
    </message>
    <message>
        <source>Only %1 and what acts on it were checked.</source>
        <translation>Solo se comprobaron %1 y lo que actúa sobre ello.</translation>
    </message>
    <message>
        <source>There `x` stands for %1.</source>
        <translation>Ahí `x` representa %1.</translation>
    </message>
    <message>
        <source>The scene gets a wall in its place, so that the other panes meet one too.</source>
        <translation>La escena recibe una pared en su lugar, para que los demás paneles también encuentren una.</translation>
    </message>
    <message>
        <source>The scene assumes %1.</source>
        <translation>La escena supone %1.</translation>
    </message>
    <message>
        <source>what this is stored in could not be followed</source>
        <translation>no se pudo seguir dónde se guarda esto</translation>
    </message>
    <message>
        <source>the sizes on the two sides could not be matched</source>
        <translation>no se pudieron emparejar los tamaños de los dos lados</translation>
    </message>
    <message>
        <source>nothing was found that gives %1 a value before it is used</source>
        <translation>no se encontró nada que dé un valor a %1 antes de usarlo</translation>
    </message>
    <message>
        <source>this could not be followed as a number</source>
        <translation>no se pudo seguir esto como un número</translation>
    </message>
    <message>
        <source>this could not be followed as an array</source>
        <translation>no se pudo seguir esto como un arreglo</translation>
    </message>
    <message>
        <source>%1 could not be followed through the step</source>
        <translation>no se pudo seguir %1 a lo largo del paso</translation>
    </message>
    <message>
        <source>It limits its frame rate, which hides that while the machine keeps up.</source>
        <translation>Limita su tasa de fotogramas, lo que oculta eso mientras la máquina dé abasto.</translation>
    </message>
    <message>
        <source>%1 is worked out once, from where the body starts, and does not follow the motion.</source>
        <translation>%1 se calcula una sola vez, a partir de donde empieza el cuerpo, y no sigue el movimiento.</translation>
    </message>
    <message>
        <source>By line %1 the body has felt only half of %2. Is that meant?</source>
        <translation>Hasta la línea %1, el cuerpo solo ha sentido la mitad de %2. ¿Es lo que se quiere?</translation>
    </message>
    <message>
        <source>If %1 is a rectangle of whole numbers, as pygame&apos;s is, line %2 drops the fraction.</source>
        <translation>Si %1 es un rectángulo de números enteros, como el de pygame, la línea %2 pierde la fracción.</translation>
    </message>
    <message>
        <source>Keep the position in a variable of its own, and copy it into the rectangle.</source>
        <translation>Guarda la posición en una variable propia y cópiala al rectángulo.</translation>
    </message>
    <message>
        <source>whether this method changes its vector is not known, as its class is not given</source>
        <translation>no se sabe si este método cambia su vector, porque no se da su clase</translation>
    </message>
    <message>
        <source>Line %1 sets the velocity to a multiple of the step, so the body goes more slowly at a higher frame rate. A speed that is given at once takes no step.</source>
        <translation>La línea %1 fija la velocidad en un múltiplo del paso, así que el cuerpo va más despacio con una tasa de fotogramas mayor. Una velocidad que se da de golpe no lleva el paso.</translation>
    </message>
    <message>
        <source>In the first trip, line %1 reads the element -1, which is the last one, and the start is overwritten. Begin the loop at 1.</source>
        <translation>En la primera vuelta, la línea %1 lee el elemento -1, que es el último, y se sobrescribe el inicio. Empieza el bucle en 1.</translation>
    </message>
    <message>
        <source>Line %1 multiplies by the time since the start, where a change takes only the step.</source>
        <translation>La línea %1 multiplica por el tiempo desde el inicio, cuando un cambio solo lleva el paso.</translation>
    </message>
    <message>
        <source>The changes take the step to be in seconds.</source>
        <translation>Los cambios suponen que el paso está en segundos.</translation>
    </message>
    <message>
        <source>The changes take the step to be in milliseconds.</source>
        <translation>Los cambios suponen que el paso está en milisegundos.</translation>
    </message>
    <message>
        <source>The changes take the step to count %1 for a second.</source>
        <translation>Los cambios suponen que el paso cuenta %1 por segundo.</translation>
    </message>
    <message>
        <source>They need it in every function that they are in, and variables that hold fractions.</source>
        <translation>Lo necesitan en cada función en la que están, y variables que admitan fracciones.</translation>
    </message>
    <message>
        <source>a timer sets the pace of this, so no change for the frame rate is offered</source>
        <translation>un temporizador marca el ritmo de esto, así que no se ofrece ningún cambio para la tasa de fotogramas</translation>
    </message>
    <message>
        <source>the step&apos;s name is given its square here, so no change for the frame rate is offered</source>
        <translation>aquí el nombre del paso recibe su cuadrado, así que no se ofrece ningún cambio para la tasa de fotogramas</translation>
    </message>
    <message>
        <source>An outer loop runs it again with other constants, and only the first run was checked.</source>
        <translation>Un bucle exterior lo vuelve a ejecutar con otras constantes, y solo se comprobó la primera ejecución.</translation>
    </message>
    <message>
        <source>The code runs it several times, and only the first run was checked.</source>
        <translation>El código lo ejecuta varias veces, y solo se comprobó la primera ejecución.</translation>
    </message>
    <message>
        <source>Line %1 takes the fixed step in every frame, so the speed on screen follows the frame rate. Use `Time.deltaTime`, or move the step to `FixedUpdate`.</source>
        <translation>La línea %1 da el paso fijo en cada fotograma, así que la velocidad en pantalla sigue a la tasa de fotogramas. Usa `Time.deltaTime`, o lleva el paso a `FixedUpdate`.</translation>
    </message>
    <message>
        <source>The step that reaches line %1 is read only once, before the frames. Multiply by it in each of them.</source>
        <translation>El paso que llega a la línea %1 se lee una sola vez, antes de los fotogramas. Multiplica por él en cada uno de ellos.</translation>
    </message>
    <message>
        <source>The frame asks its clock for the step more than once, and each call starts it anew. Ask once, and keep the answer.</source>
        <translation>El fotograma pide el paso a su reloj más de una vez, y cada llamada lo reinicia. Pídelo una vez y guarda la respuesta.</translation>
    </message>
    <message>
        <source>Nothing was found that starts the time of the step anew in each frame. Unless other code does, the step keeps growing.</source>
        <translation>No se encontró nada que reinicie el tiempo del paso en cada fotograma. Salvo que lo haga otro código, el paso no deja de crecer.</translation>
    </message>
    <message>
        <source>The code changes %1, while the scene&apos;s own force holds it constant.</source>
        <translation>El código cambia %1, mientras que la fuerza de la escena lo mantiene constante.</translation>
    </message>
    <message>
        <source>With those changes it is either another method, or a stock one with a slip.</source>
        <translation>Con esos cambios es otro método, o uno de los incluidos con un desliz.</translation>
    </message>
    <message>
        <source>The force is not taken at the times of the method&apos;s stages. That lowers the order under any force that depends on the time.</source>
        <translation>La fuerza no se toma en los instantes de las etapas del método. Eso reduce el orden con cualquier fuerza que dependa del tiempo.</translation>
    </message>
    <message>
        <source>One element of %1 stands for all of them.</source>
        <translation>Un elemento de %1 representa a todos.</translation>
    </message>
    <message>
        <source>Those numbers are the ones for %1. The true motion may need slightly different ones.</source>
        <translation>Esos números son los de %1. El movimiento verdadero puede necesitar otros algo distintos.</translation>
    </message>
    <message>
        <source>The drag that reaches line %1 points the same way whichever way the body moves, so it speeds up a fall. Write `v*abs(v)` for the square.</source>
        <translation>El rozamiento que llega a la línea %1 apunta en el mismo sentido vaya hacia donde vaya el cuerpo, así que acelera una caída. Escribe `v*abs(v)` en lugar del cuadrado.</translation>
    </message>
    <message>
        <source>Line %1 divides %2 by itself, which gives 1 whatever its sign. For a direction, divide by its size.</source>
        <translation>La línea %1 divide %2 entre sí mismo, lo que da 1 sea cual sea su signo. Para obtener una dirección, divide entre su módulo.</translation>
    </message>
    <message>
        <source>Every pane has taken one step of h = %1. H takes the step away.</source>
        <translation>Cada panel ha dado un paso de h = %1. H quita el paso.</translation>
    </message>
    <message>
        <source>a component is `.x`, `.y` or `.z`; only the whole state of first-order equations has others</source>
        <translation>una componente es `.x`, `.y` o `.z`; solo el estado completo de unas ecuaciones de primer orden tiene otras</translation>
    </message>
    <message>
        <source>the unknowns have more than the limit of %1 numbers</source>
        <translation>las incógnitas superan el límite de %1 números</translation>
    </message>
    <message>
        <source>a name to solve for</source>
        <translation>un nombre que despejar</translation>
    </message>
    <message>
        <source>%1 is among the unknowns already</source>
        <translation>%1 ya está entre las incógnitas</translation>
    </message>
    <message>
        <source>`x`, `y`, `z` or a variable&apos;s name after the dot</source>
        <translation>`x`, `y`, `z` o el nombre de una variable tras el punto</translation>
    </message>
    <message>
        <source>a wall reverses a velocity, and first-order equations have none</source>
        <translation>una pared invierte una velocidad, y las ecuaciones de primer orden no tienen ninguna</translation>
    </message>
    <message>
        <source>this system&apos;s position is made of angles, in which a mirrored velocity would change the energy, so it takes no walls</source>
        <translation>la posición de este sistema son ángulos, en los que una velocidad reflejada cambiaría la energía, así que no admite paredes</translation>
    </message>
    <message>
        <source>a game loop chooses the steps, so in the clock laboratory a stall takes the place of a huge step</source>
        <translation>un bucle de juego elige los pasos, así que en el laboratorio del reloj un bloqueo hace las veces del paso enorme</translation>
    </message>
    <message>
        <source>a swarm of several bodies is a cloud</source>
        <translation>un enjambre de varios cuerpos es una nube</translation>
    </message>
    <message>
        <source>the shape %1 has from %2 to the limit of %3 `points`, each in quotes of its own, as in [&quot;0, 0&quot;, &quot;x, v&quot;]</source>
        <translation>la forma %1 tiene de %2 al límite de %3 `points`, cada uno entre sus propias comillas, como en [&quot;0, 0&quot;, &quot;x, v&quot;]</translation>
    </message>
    <message>
        <source>there are more labels than points</source>
        <translation>hay más etiquetas que puntos</translation>
    </message>
    <message>
        <source>only a disc has a `radius`, which is greater than 0</source>
        <translation>solo un disco tiene `radius`, que es mayor que 0</translation>
    </message>
    <message>
        <source>`dimensions` lists some of 1, 2 and 3</source>
        <translation>`dimensions` enumera algunos de 1, 2 y 3</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 drawings</source>
        <translation>se supera el límite de %1 dibujos</translation>
    </message>
    <message>
        <source>It gave no finite result, as happens when an equation cannot be solved. A first guess on the line before `solve` may help.</source>
        <translation>No dio un resultado finito, como ocurre cuando una ecuación no se puede resolver. Puede ayudar una primera estimación en la línea anterior a `solve`.</translation>
    </message>
    <message>
        <source>The keys here are %1.</source>
        <translation>Las claves aquí son %1.</translation>
    </message>
    <message>
        <source>%1 means variable %2, which is %3, and not the variable %4. List the equations of `x`, `y` and `z` first and in that order, or give those variables other names.</source>
        <translation>%1 designa la variable %2, que es %3, y no la variable %4. Escribe primero las ecuaciones de `x`, `y` y `z`, en ese orden, o da otros nombres a esas variables.</translation>
    </message>
    <message>
        <source>Setting %1 has no effect. The variable of that name is %2.</source>
        <translation>Asignar %1 no tiene efecto. La variable de ese nombre es %2.</translation>
    </message>
    <message>
        <source>`vec` is written %1 here, with as many components as the position has</source>
        <translation>aquí `vec` se escribe %1, con tantas componentes como la posición</translation>
    </message>
    <message>
        <source>a rule reaches the variable %1 as %2</source>
        <translation>una regla accede a la variable %1 como %2</translation>
    </message>
    <message>
        <source>%1 is solved for only on a later line. Unknowns that need each other share one `solve`, as in `solve a, b = …, …`</source>
        <translation>%1 se resuelve solo en una línea posterior. Las incógnitas que dependen unas de otras comparten un `solve`, como en `solve a, b = …, …`</translation>
    </message>
    <message>
        <source>brackets hold one value; a vector is written `vec(a, b)`</source>
        <translation>los paréntesis contienen un solo valor; un vector se escribe `vec(a, b)`</translation>
    </message>
    <message>
        <source>The longest steps need at least %1 substeps, and steps that vary may grow even then.</source>
        <translation>Los pasos más largos necesitan al menos %1 subpasos, y aun así los pasos que varían pueden hacerla crecer.</translation>
    </message>
    <message>
        <source>a swarm is for a few bodies, at most %3 in the plane, because each copy has to fit in %1 numbers and %2 operations; memory and a tolerance leave room for fewer</source>
        <translation>un enjambre es para unos pocos cuerpos, como máximo %3 en el plano, porque cada copia debe caber en %1 números y %2 operaciones; con memoria o tolerancia caben menos</translation>
    </message>
    <message>
        <source>the thickness of wall %1 is an angle in radians, and must be less than a turn</source>
        <translation>el grosor de la pared %1 es un ángulo en radianes y debe ser menor que una vuelta</translation>
    </message>
    <message>
        <source>All commands</source>
        <translation>Todos los comandos</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Why simulations drift</source>
        <translation>Por qué derivan las simulaciones</translation>
    </message>
    <message>
        <source>Games and swarms</source>
        <translation>Juegos y enjambres</translation>
    </message>
    <message>
        <source>Implicit and adaptive steps, and chaos</source>
        <translation>Pasos implícitos y adaptativos, y caos</translation>
    </message>
    <message>
        <source>Walls and interacting bodies</source>
        <translation>Paredes y cuerpos que interactúan</translation>
    </message>
    <message>
        <source>Springs, pendulums and orbits</source>
        <translation>Resortes, péndulos y órbitas</translation>
    </message>
    <message>
        <source>Typed forces</source>
        <translation>Fuerzas escritas</translation>
    </message>
    <message>
        <source>Game loops</source>
        <translation>Bucles de juego</translation>
    </message>
    <message>
        <source>Swarms</source>
        <translation>Enjambres</translation>
    </message>
    <message>
        <source>Equations and chaos</source>
        <translation>Ecuaciones y caos</translation>
    </message>
    <message>
        <source>Interacting bodies</source>
        <translation>Cuerpos que interactúan</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual (en inglés)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Name of the pane</source>
        <translation>Nombre del panel</translation>
    </message>
    <message>
        <source>Name a pane</source>
        <translation>Nombrar un panel</translation>
    </message>
    <message>
        <source>Tick it, or say when: energy_error1 &gt; 0.1</source>
        <translation>Márcala, o di cuándo: energy_error1 &gt; 0.1</translation>
    </message>
    <message>
        <source>Answer %1 is right</source>
        <translation>La respuesta %1 es correcta</translation>
    </message>
    <message>
        <source>Mark Lines…</source>
        <translation>Marcar líneas…</translation>
    </message>
    <message>
        <source>Choose the lines that the beat points at</source>
        <translation>Elige las líneas que señala esta etapa</translation>
    </message>
    <message>
        <source>Speed of the beat</source>
        <translation>Velocidad de la etapa</translation>
    </message>
    <message>
        <source>These are the what-if&apos;s numbers. The words may no longer fit them.</source>
        <translation>Estos son los números de tu variante. Puede que el texto ya no encaje.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>All &amp;Commands…</source>
        <translation>Todos los &amp;comandos…</translation>
    </message>
    <message>
        <source>&amp;Jump to a Beat…</source>
        <translation>Saltar a una etapa…</translation>
    </message>
    <message>
        <source>Implicit</source>
        <translation>Implícitos</translation>
    </message>
    <message>
        <source>With memory</source>
        <translation>Con memoria</translation>
    </message>
    <message>
        <source>Symplectic</source>
        <translation>Simplécticos</translation>
    </message>
    <message>
        <source>Explicit</source>
        <translation>Explícitos</translation>
    </message>
    <message>
        <source>nudged by %1</source>
        <translation>desplazado en %1</translation>
    </message>
    <message>
        <source>1 iteration</source>
        <translation>1 iteración</translation>
    </message>
    <message>
        <source>equal steps</source>
        <translation>pasos iguales</translation>
    </message>
    <message>
        <source>1 substep</source>
        <translation>1 subpaso</translation>
    </message>
    <message>
        <source>exploded at frame %1</source>
        <translation>explotó en el fotograma %1</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Show or hide the rest of the controls</source>
        <translation>Muestra u oculta los demás controles</translation>
    </message>
    <message>
        <source>wall %1 stands at an angle in radians, which must be within a turn of the start</source>
        <translation>la pared %1 está en un ángulo en radianes, que debe quedar a menos de una vuelta del inicio</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>máx. %1</translation>
    </message>
    <message>
        <source>No command that can run now has those words. The manual may know them.</source>
        <translation>Ningún comando disponible ahora tiene esas palabras. Quizá estén en el manual.</translation>
    </message>
    <message>
        <source>true %1</source>
        <translation>%1 real</translation>
    </message>
    <message>
        <source>its last picture</source>
        <translation>su última imagen</translation>
    </message>
    <message>
        <source>At this size the figure has no room for the panes&apos; lines.</source>
        <translation>A este tamaño la figura no tiene sitio para las líneas de los paneles.</translation>
    </message>
    <message>
        <source>More Controls</source>
        <translation>Más controles</translation>
    </message>
</context>
</TS>
