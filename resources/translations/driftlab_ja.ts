<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Data</name>
    <message>
        <source>Explicit Euler</source>
        <translation>陽的オイラー法</translation>
    </message>
    <message>
        <source>Both updates use the old state, so each step leaves along the tangent and lands outside the true path.</source>
        <translation>どちらの更新も古い状態を使うため、毎ステップ接線方向に進み、真の経路の外側に出ます。</translation>
    </message>
    <message>
        <source>Symplectic Euler</source>
        <translation>半陰的オイラー法</translation>
    </message>
    <message>
        <source>The velocity changes first, and the position moves with the new velocity.</source>
        <translation>半陰的オイラー法です。速度を先に更新し、新しい速度で位置を動かします。</translation>
    </message>
    <message>
        <source>Verlet</source>
        <translation>ベルレ法</translation>
    </message>
    <message>
        <source>The position follows a parabola; the velocity takes the mean of the forces at both ends of the step.</source>
        <translation>位置は放物線に沿って進め、速度はステップ両端の力の平均で更新します。</translation>
    </message>
    <message>
        <source>Symplectic Euler, drift first</source>
        <translation>半陰的オイラー法（位置が先）</translation>
    </message>
    <message>
        <source>The position moves first, and the force is taken at the new position.</source>
        <translation>位置を先に動かし、新しい位置で力を求める半陰的オイラー法です。</translation>
    </message>
    <message>
        <source>Position Verlet</source>
        <translation>位置ベルレ法</translation>
    </message>
    <message>
        <source>Half a drift, a whole kick with the force at the middle, and half a drift.</source>
        <translation>位置を半ステップ進め、中点の力で速度を 1 ステップ分更新し、位置をもう半ステップ進めます。</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>中点法</translation>
    </message>
    <message>
        <source>Half an explicit Euler step finds the middle; the whole step uses the slopes there.</source>
        <translation>陽的オイラー法の半ステップで中点を求め、そこでの傾きで 1 ステップ進めます。</translation>
    </message>
    <message>
        <source>Runge-Kutta 4</source>
        <translation>4 次ルンゲ＝クッタ法</translation>
    </message>
    <message>
        <source>A weighted mean of four slopes. Very accurate for a while, but its energy error only accumulates.</source>
        <translation>4 つの傾きの重み付き平均を使います。しばらくは非常に正確ですが、エネルギー誤差は蓄積する一方です。</translation>
    </message>
    <message>
        <source>Yoshida 4</source>
        <translation>4 次吉田法</translation>
    </message>
    <message>
        <source>Three position Verlet steps, the middle one backwards, whose third-order errors cancel.</source>
        <translation>位置ベルレ法を 3 回（2 回目は逆向きに）行い、3 次の誤差を打ち消します。</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>ばね</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>ばね定数</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>減衰</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>軌道</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>振り子</translation>
    </message>
    <message>
        <source>Turning angle</source>
        <translation>最大振れ角</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>噴水</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>抵抗</translation>
    </message>
    <message>
        <source>Speed cap</source>
        <translation>速度制限</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反発係数</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>寿命</translation>
    </message>
    <message>
        <source>Your own force</source>
        <translation>独自の力</translation>
    </message>
    <message>
        <source>Distance from the origin</source>
        <translation>原点からの距離</translation>
    </message>
    <message>
        <source>Damped spring</source>
        <translation>減衰のあるばね</translation>
    </message>
    <message>
        <source>Circular orbit</source>
        <translation>円軌道</translation>
    </message>
    <message>
        <source>Eccentric orbit</source>
        <translation>楕円軌道</translation>
    </message>
    <message>
        <source>Plucked spring, explicit Euler</source>
        <translation>はじいたばね（陽的オイラー法）</translation>
    </message>
    <message>
        <source>Plucked spring, symplectic Euler</source>
        <translation>はじいたばね（半陰的オイラー法）</translation>
    </message>
    <message>
        <source>Double well</source>
        <translation>二重井戸</translation>
    </message>
    <message>
        <source>Driven oscillator</source>
        <translation>強制振動</translation>
    </message>
    <message>
        <source>Hénon-Heiles</source>
        <translation>エノン＝ハイレス系</translation>
    </message>
    <message>
        <source>Phase-space patch on a spring</source>
        <translation>ばねの相空間パッチ</translation>
    </message>
    <message>
        <source>Phase-space patch on a pendulum</source>
        <translation>振り子の相空間パッチ</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>環</translation>
    </message>
    <message>
        <source>Clock: 60 against 144 Hz</source>
        <translation>クロック: 60 Hz 対 144 Hz</translation>
    </message>
    <message>
        <source>Clock: the spiral of death</source>
        <translation>クロック: 死のスパイラル</translation>
    </message>
    <message>
        <source>Clock: after a stall</source>
        <translation>クロック: ストールの後</translation>
    </message>
    <message>
        <source>Clock: stutter and interpolation</source>
        <translation>クロック: カクつきと補間</translation>
    </message>
    <message>
        <source>Two lines, two fates</source>
        <translation>2 つの行、2 つの運命</translation>
    </message>
    <message>
        <source>A mass on a spring, with no friction. This **pane** simulates it. The dashed **ghost** is the true motion, known
exactly.</source>
        <translation>摩擦のないばねとおもりを、この**ペイン**でシミュレーションします。破線の**ゴースト**は、厳密にわかっている真の運動です。</translation>
    </message>
    <message>
        <source>So far, the simulation stays close to its ghost.</source>
        <translation>ここまでは、ゴーストによく沿っています。</translation>
    </message>
    <message>
        <source>Now two panes: the same spring, the same step, the same lines. On the left, the last two lines are **swapped**.</source>
        <translation>今度はペインが 2 つです。ばねも刻み幅も式も同じですが、左は最後の 2 行が**逆順**です。</translation>
    </message>
    <message>
        <source>The true energy never changes. What does the left pane&apos;s energy do in {frame:n} steps?</source>
        <translation>真のエネルギーは一定です。左のエネルギーは {frame:n} ステップでどうなりますか？</translation>
    </message>
    <message>
        <source>The left spring has **{energy1/start_energy} times** its starting energy, and swings far past its ghost. The right one
stays within {max_energy_error_size2:%}.</source>
        <translation>左はエネルギーが最初の **{energy1/start_energy} 倍**になり、ゴーストよりずっと大きく振れます。右の誤差は {max_energy_error_size2:%} 以内です。</translation>
    </message>
    <message>
        <source>Much the same as on the right.</source>
        <translation>右とほぼ同じ。</translation>
    </message>
    <message>
        <source>The lines are the same, but each sees what the line before it has done.</source>
        <translation>式は同じでも、各行は前の行の結果を使います。</translation>
    </message>
    <message>
        <source>It more than doubles.</source>
        <translation>2 倍を超える。</translation>
    </message>
    <message>
        <source>The order of two lines decides it.</source>
        <translation>2 つの行の順序で決まります。</translation>
    </message>
    <message>
        <source>It slowly leaks away.</source>
        <translation>少しずつ減る。</translation>
    </message>
    <message>
        <source>Real springs run down. A simulation&apos;s errors can just as well add energy.</source>
        <translation>現実のばねは減衰しますが、計算の誤差はエネルギーを増やすこともあります。</translation>
    </message>
    <message>
        <source>Explicit Euler now has **{energy1/start_energy} times** the energy. An error that piles up like this is called **drift**.
Symplectic Euler is still within {max_energy_error_size2:%}.</source>
        <translation>陽的オイラー法のエネルギーは **{energy1/start_energy} 倍**になりました。このように積み重なる誤差を**ドリフト**と呼びます。半陰的オイラー法はまだ {max_energy_error_size2:%} 以内です。</translation>
    </message>
    <message>
        <source>The middle pane runs `v += a*h; x += v*h`, as many games do. Tutorials often call it “the Euler that explodes”.</source>
        <translation>中央は多くのゲームと同じ `v += a*h; x += v*h` です。入門記事ではよく「爆発するオイラー法」と呼ばれます。</translation>
    </message>
    <message>
        <source>What will the middle pane do?</source>
        <translation>中央のペインはどうなりますか？</translation>
    </message>
    <message>
        <source>It **is** symplectic Euler, step for step. It keeps this spring bounded with any step shorter than h = {stability_limit2/sqrt(k/mass):2}.</source>
        <translation>これは半陰的オイラー法**そのもの**です。刻み幅が h = {stability_limit2/sqrt(k/mass):2} 未満なら、このばねは発散しません。</translation>
    </message>
    <message>
        <source>Blow up, like the left.</source>
        <translation>左と同じく爆発する。</translation>
    </message>
    <message>
        <source>Look at which `v` moves `x`: the line above has just updated it.</source>
        <translation>`x` を動かす `v` に注目してください。すぐ上の行で更新済みです。</translation>
    </message>
    <message>
        <source>Something between the two.</source>
        <translation>左右の中間になる。</translation>
    </message>
    <message>
        <source>It is shorter to write, but it does the same arithmetic as one of its neighbours.</source>
        <translation>書き方は短くても、計算は左右どちらかと同じです。</translation>
    </message>
    <message>
        <source>Exactly what the right does.</source>
        <translation>右とまったく同じ。</translation>
    </message>
    <message>
        <source>`v` is updated first, so `x` moves with the new velocity.</source>
        <translation>`v` が先に更新されるので、`x` は新しい速度で動きます。</translation>
    </message>
    <message>
        <source>From a game</source>
        <translation>ゲームの式</translation>
    </message>
    <message>
        <source>So is it wrong to update `x` first? Both of these panes do. Read their lines closely.</source>
        <translation>では、`x` を先に更新するのは誤りでしょうか？この 2 つはどちらもそうです。式をよく読みましょう。</translation>
    </message>
    <message>
        <source>Which of them gains energy without end?</source>
        <translation>エネルギーが増え続けるのは？</translation>
    </message>
    <message>
        <source>The right pane takes the force at the **new** position. That is symplectic Euler too, and it stays within
{max_energy_error_size2:%}.</source>
        <translation>右は*「新しい」*位置で力を求めます。これも半陰的オイラー法で、誤差は {max_energy_error_size2:%} 以内です。</translation>
    </message>
    <message>
        <source>Only the left.</source>
        <translation>左だけ。</translation>
    </message>
    <message>
        <source>It finds `a` before `x` moves, so both updates use old values.</source>
        <translation>`x` が動く前に `a` を求めるので、両方の更新が古い値を使います。</translation>
    </message>
    <message>
        <source>Both: they move `x` first.</source>
        <translation>両方。`x` が先だから。</translation>
    </message>
    <message>
        <source>On the right, `accel` is called after `x` has moved.</source>
        <translation>右では、`x` が動いた後に `accel` を呼びます。</translation>
    </message>
    <message>
        <source>Only the right.</source>
        <translation>右だけ。</translation>
    </message>
    <message>
        <source>Its second line uses the result of its first. That is what saves it.</source>
        <translation>2 行目が 1 行目の結果を使うので、増え続けずに済みます。</translation>
    </message>
    <message>
        <source>**Euler is explicit, and pumps up a spring, when both updates use the old state.**

Try a what-if: click the left pane&apos;s lines and swap the last two. Backspace returns to the lesson.</source>
        <translation>**両方の更新に古い状態を使うと陽的オイラー法になり、ばねの振れが増していきます**。

試してみましょう。左の式をクリックし、最後の 2 行を入れ替えます。Backspace でレッスンに戻れます。</translation>
    </message>
    <message>
        <source>One step by hand</source>
        <translation>手計算で 1 ステップ</translation>
    </message>
    <message>
        <source>You are the computer. A spring&apos;s **state** is its position and velocity: x = {x1}, v = {v1}. The picture shows it as a
point, with x across and v up. Take one step, h = {h1}.</source>
        <translation>あなたがコンピューター役です。ばねの**状態**は位置と速度で、x = {x1}、v = {v1} です。図では横軸 x、縦軸 v の点で表します。h = {h1} で 1 ステップ進めましょう。</translation>
    </message>
    <message>
        <source>The first line finds the acceleration. This spring pulls back as hard as it is stretched: a = −x = {-k*x1/mass}.</source>
        <translation>1 行目で加速度を求めます。このばねは伸びと同じ大きさで引き戻すので、a = −x = {-k*x1/mass} です。</translation>
    </message>
    <message>
        <source>Next is `x = x + v*h`. What does `x` become?</source>
        <translation>次は `x = x + v*h` です。`x` の値は？</translation>
    </message>
    <message>
        <source>x = {x1 + v1}.</source>
        <translation>x = {x1 + v1}</translation>
    </message>
    <message>
        <source>That takes a whole unit of time. The step is only {h1} long: multiply by h.</source>
        <translation>それでは時間が 1 進みます。刻み幅は {h1} なので、h を掛けましょう。</translation>
    </message>
    <message>
        <source>x = {x1 + v1*h1}.</source>
        <translation>x = {x1 + v1*h1}</translation>
    </message>
    <message>
        <source>That is {x1} + {v1} × {h1}. The mass coasts at its old velocity for the whole step.</source>
        <translation>{x1} + {v1} × {h1} です。おもりはステップの間ずっと古い速度で進みます。</translation>
    </message>
    <message>
        <source>x = {x1 + v1*h1 - x1*h1^2/2}.</source>
        <translation>x = {x1 + v1*h1 - x1*h1^2/2}</translation>
    </message>
    <message>
        <source>That adds ½ah², as in a physics class. This line never looks at `a`.</source>
        <translation>物理の授業のように ½ah² を足しましたね。この行は `a` を使いません。</translation>
    </message>
    <message>
        <source>The second line moves the point across, to x = {x1 + v1*h1}. The velocity is still {v1}.</source>
        <translation>2 行目で点は横に動き、x = {x1 + v1*h1} になります。速度は {v1} のままです。</translation>
    </message>
    <message>
        <source>Last comes `v = v + a*h`. What does `v` become?</source>
        <translation>最後は `v = v + a*h` です。`v` の値は？</translation>
    </message>
    <message>
        <source>v = {v1 - (x1 + v1*h1)*h1}.</source>
        <translation>v = {v1 - (x1 + v1*h1)*h1}</translation>
    </message>
    <message>
        <source>That uses the pull at the new position. But `a` was stored earlier, and is still {-x1}.</source>
        <translation>それは新しい位置での力です。`a` は先に求めてあり、{-x1} のままです。</translation>
    </message>
    <message>
        <source>v = {v1 + x1*h1}.</source>
        <translation>v = {v1 + x1*h1}</translation>
    </message>
    <message>
        <source>Mind the sign. The spring pulls back, so `a` is {-x1} and the mass slows.</source>
        <translation>符号に注意。ばねは引き戻すので `a` は {-x1} で、おもりは減速します。</translation>
    </message>
    <message>
        <source>v = {v1 - x1*h1}.</source>
        <translation>v = {v1 - x1*h1}</translation>
    </message>
    <message>
        <source>That is {v1} − {x1} × {h1}. The mass has moved, but `a` still belongs to its old position.</source>
        <translation>{v1} − {x1} × {h1} です。おもりは動きましたが、`a` は古い位置での値です。</translation>
    </message>
    <message>
        <source>The step is done. The true motion follows the dashed curve to the ring, and we have missed it. The energy,
(x² + v²)/2, should stay {start_energy}. Ours has grown by **ΔE = {start_energy*(growth1^2 - 1)}**.</source>
        <translation>これで 1 ステップです。真の運動は破線に沿って丸印へ進みますが、計算は外れました。エネルギー (x² + v²)/2 は {start_energy} のままのはずが、**ΔE = {start_energy*(growth1^2 - 1)}** だけ増えています。</translation>
    </message>
    <message>
        <source>On the right, symplectic Euler takes the same step, but updates `v` first: from {v2} to {v2 - x2*h2}.</source>
        <translation>右の半陰的オイラー法は、同じステップで `v` を先に {v2} から {v2 - x2*h2} へ更新します。</translation>
    </message>
    <message>
        <source>Its last line is `x = x + v*h`. What does `x` become there?</source>
        <translation>最後の行は `x = x + v*h` です。右の `x` の値は？</translation>
    </message>
    <message>
        <source>x = {x2 + (v2 - x2*h2)*h2}.</source>
        <translation>x = {x2 + (v2 - x2*h2)*h2}</translation>
    </message>
    <message>
        <source>That is {x2} + {v2 - x2*h2} × {h2}. The mass has already slowed, so it goes less far.</source>
        <translation>{x2} + {v2 - x2*h2} × {h2} です。すでに減速しているので、進む距離は短くなります。</translation>
    </message>
    <message>
        <source>x = {x2 + v2*h2}, as on the left.</source>
        <translation>左と同じ x = {x2 + v2*h2}</translation>
    </message>
    <message>
        <source>The line is the same, but the old `v` has been overwritten. Use {v2 - x2*h2}.</source>
        <translation>式は同じでも、古い `v` は上書き済みです。{v2 - x2*h2} を使いましょう。</translation>
    </message>
    <message>
        <source>x = {x2 + (v2 - x2*h2/2)*h2}.</source>
        <translation>x = {x2 + (v2 - x2*h2/2)*h2}</translation>
    </message>
    <message>
        <source>That averages the old and new velocities. The line has only the new one.</source>
        <translation>それは新旧の速度の平均です。この行は新しい速度しか使いません。</translation>
    </message>
    <message>
        <source>Both miss the ring, by similar distances. But every state on the dashed curve has the right energy. Explicit Euler
lands far from the curve, and symplectic Euler close to it. Compare their ΔE.</source>
        <translation>どちらも丸印から同じくらい外れます。ただし、破線上の状態はすべて正しいエネルギーを持ちます。陽的オイラー法は破線から遠く、半陰的オイラー法は近くに着きます。ΔE を比べましょう。</translation>
    </message>
    <message>
        <source>A simulation repeats this arithmetic. Here are {frame:n} steps; the dashed circle is the right energy.</source>
        <translation>シミュレーションはこの計算の繰り返しです。{frame:n} ステップ進めます。破線の円が正しいエネルギーです。</translation>
    </message>
    <message>
        <source>Explicit Euler spirals away. Symplectic Euler strays too, but its oval leads back.

**Each line uses the values that the lines above it left behind.**</source>
        <translation>陽的オイラー法はらせん状に離れます。半陰的オイラー法もずれますが、楕円を描いて戻ります。

**各行は、その上の行が残した値を使います**。</translation>
    </message>
    <message>
        <source>Why explicit Euler gains energy</source>
        <translation>陽的オイラー法でエネルギーが増える理由</translation>
    </message>
    <message>
        <source>Plot a spring&apos;s position x across and its velocity v up. This plane is called **phase space**. The true motion goes
round a circle.</source>
        <translation>ばねの位置 x を横軸、速度 v を縦軸にとります。この平面を**相空間**と呼びます。真の運動は円を描きます。</translation>
    </message>
    <message>
        <source>The energy, (x² + v²)/2, is half the square of the radius. To keep the energy is to **stay on the circle**.</source>
        <translation>エネルギー (x² + v²)/2 は半径の 2 乗の半分です。その保存とは、**円上にとどまる**ことです。</translation>
    </message>
    <message>
        <source>Almost exact</source>
        <translation>ほぼ厳密</translation>
    </message>
    <message>
        <source>Explicit Euler takes the direction of motion now, and follows it in a straight line for a whole step, h = {h1}.</source>
        <translation>陽的オイラー法は、今の運動の向きに 1 ステップ（h = {h1}）の間まっすぐ進みます。</translation>
    </message>
    <message>
        <source>Where does that step end?</source>
        <translation>どこに着きますか？</translation>
    </message>
    <message>
        <source>The step follows the **tangent**, the line that just touches the circle. The radius grows from {min_amplitude1} to {amplitude1}.</source>
        <translation>円に接する直線、つまり**接線**に沿って進みます。半径は {min_amplitude1} から {amplitude1} に増えます。</translation>
    </message>
    <message>
        <source>On the circle.</source>
        <translation>円の上。</translation>
    </message>
    <message>
        <source>The direction is right only at the start. The circle bends away, and the step does not.</source>
        <translation>向きが正しいのは最初だけです。円は曲がりますが、ステップは直進します。</translation>
    </message>
    <message>
        <source>Inside: it cuts the corner.</source>
        <translation>近道をして円の内側。</translation>
    </message>
    <message>
        <source>To cut the corner it would have to aim at a point ahead on the circle.</source>
        <translation>近道をするには、円上の先の点を目指す必要があります。</translation>
    </message>
    <message>
        <source>Outside the circle.</source>
        <translation>円の外側。</translation>
    </message>
    <message>
        <source>A circle curves away from any line that touches it.</source>
        <translation>円は、どの接線からも曲がって離れます。</translation>
    </message>
    <message>
        <source>The step is at right angles to the radius r, and its length is h × r. By Pythagoras, the new radius squared is r² + h²r².
So the energy is multiplied by **1 + h²**.</source>
        <translation>ステップは半径 r に垂直で、長さは h × r です。三平方の定理から、新しい半径の 2 乗は r² + h²r² です。つまりエネルギーは **1 + h²** 倍になります。</translation>
    </message>
    <message>
        <source>Here that is {1 + h1^2}. The energy went from {start_energy} to {energy1}.</source>
        <translation>ここでは {1 + h1^2} 倍で、{start_energy} から {energy1} になりました。</translation>
    </message>
    <message>
        <source>That step added {h1^2:%}. The next ones go on round the circle, each in a new direction.</source>
        <translation>今のステップで {h1^2:%} 増えました。この先も、毎回向きを変えながら円を回ります。</translation>
    </message>
    <message>
        <source>What do {frame:n} steps do to the energy?</source>
        <translation>{frame:n} ステップ後のエネルギーは？</translation>
    </message>
    <message>
        <source>Every tangent leads outwards, to a larger circle. The path is a spiral, and the energy is **{energy1/start_energy:2} times** what it was.</source>
        <translation>どの接線も外側の大きな円へ向かいます。経路はらせんになり、エネルギーは元の **{energy1/start_energy:2} 倍**です。</translation>
    </message>
    <message>
        <source>The errors roughly cancel.</source>
        <translation>誤差はほぼ打ち消し合う。</translation>
    </message>
    <message>
        <source>The steps point different ways, but each one ends outside its circle.</source>
        <translation>向きは違っても、どのステップも円の外側に着きます。</translation>
    </message>
    <message>
        <source>They compound, to {(1 + h1^2)^frame:2} times.</source>
        <translation>複利で増えて {(1 + h1^2)^frame:2} 倍。</translation>
    </message>
    <message>
        <source>Like interest: each step adds {h1^2:%} of an ever larger sum.</source>
        <translation>利息と同じで、増えた元金に毎回 {h1^2:%} が加わります。</translation>
    </message>
    <message>
        <source>They add up, to {1 + frame*h1^2:2} times.</source>
        <translation>単利で増えて {1 + frame*h1^2:2} 倍。</translation>
    </message>
    <message>
        <source>Each gain is a share of the present energy, which includes the earlier gains.</source>
        <translation>増加分は、それまでの増加も含めた現在のエネルギーに比例します。</translation>
    </message>
    <message>
        <source>Each step gains a quarter as much, but there are twice as many. Half the step buys only **twice the time**.</source>
        <translation>1 回の増加は 1/4 ですが、回数は 2 倍です。刻み幅を半分にしても、**時間が 2 倍**に延びるだけです。</translation>
    </message>
    <message>
        <source>By t = {t:2}.</source>
        <translation>t = {t:2}</translation>
    </message>
    <message>
        <source>The growth is slower, but it is still exponential.</source>
        <translation>増え方は遅くなっても、やはり指数関数的です。</translation>
    </message>
    <message>
        <source>By t = {2*t:2}.</source>
        <translation>t = {2*t:2}</translation>
    </message>
    <message>
        <source>Halving h does quarter h². But you must also count the extra steps.</source>
        <translation>h が半分なら h² は 1/4 ですが、ステップ数も増えます。</translation>
    </message>
    <message>
        <source>Never.</source>
        <translation>ならない。</translation>
    </message>
    <message>
        <source>However short the step, 1 + h² is more than one.</source>
        <translation>刻み幅がどんなに小さくても 1 + h² &gt; 1 です。</translation>
    </message>
    <message>
        <source>Half the step</source>
        <translation>刻み幅半分</translation>
    </message>
    <message>
        <source>For any frictionless spring, the factor is **1 + ω²h²**. Here ω = √(k/mass) says how fast it swings. This stiffer one has
ω = {sqrt(k/mass)}. Its energy covers the formula&apos;s dotted line.</source>
        <translation>摩擦のないばねなら、倍率は常に **1 + ω²h²** です。ω = √(k/mass) は振動の速さで、この硬めのばねでは ω = {sqrt(k/mass)} です。エネルギーは理論式の点線に重なります。</translation>
    </message>
    <message>
        <source>After {frame:n} steps, the formula says {start_energy*(1 + k/mass*h1^2)^frame:5}. The simulation gives {energy1:5}.</source>
        <translation>{frame:n} ステップ後、理論式では {start_energy*(1 + k/mass*h1^2)^frame:5}、シミュレーションでは {energy1:5} です。</translation>
    </message>
    <message>
        <source>**Explicit Euler steps along the tangent, so every step multiplies a spring&apos;s energy by 1 + ω²h².**

Try a what-if: change k, and watch the prediction follow. Backspace returns.</source>
        <translation>**陽的オイラー法は接線に沿って進むため、ばねのエネルギーは毎ステップ 1 + ω²h² 倍になります**。

k を変えて、予測が追従するか試しましょう。Backspace で戻れます。</translation>
    </message>
    <message>
        <source>What symplectic methods keep</source>
        <translation>シンプレクティック法が保つもの</translation>
    </message>
    <message>
        <source>Symplectic Euler is often said to conserve energy. Here it runs a frictionless spring with a long step, h = {h1}.</source>
        <translation>半陰的オイラー法はエネルギーを保存するとよく言われます。摩擦のないばねを、大きな刻み幅 h = {h1} で動かします。</translation>
    </message>
    <message>
        <source>What will its energy do?</source>
        <translation>エネルギーはどうなりますか？</translation>
    </message>
    <message>
        <source>It wobbles between {min_energy_error1:+%} and {max_energy_error1:+%}. The energy is not kept, but it stays in a **band**.</source>
        <translation>{min_energy_error1:+%} から {max_energy_error1:+%} の間で揺れます。エネルギーは保存されませんが、一定の**帯**に収まります。</translation>
    </message>
    <message>
        <source>Stay exactly constant.</source>
        <translation>厳密に一定。</translation>
    </message>
    <message>
        <source>That is the usual claim, but the steps do change it.</source>
        <translation>よくそう言われますが、実際は変化します。</translation>
    </message>
    <message>
        <source>Creep upwards, only more slowly.</source>
        <translation>ゆっくりだが増え続ける。</translation>
    </message>
    <message>
        <source>It gains on one part of the swing, and gives it back on the next.</source>
        <translation>振動の途中で増えても、その後で同じだけ減ります。</translation>
    </message>
    <message>
        <source>Go up and down, without drifting.</source>
        <translation>上下するがドリフトしない。</translation>
    </message>
    <message>
        <source>The errors are large, but they do not pile up.</source>
        <translation>誤差は大きくても、蓄積しません。</translation>
    </message>
    <message>
        <source>Why a band? Plot x across and v up: **phase space**. Constant energy is the dashed circle. The simulation follows a
tilted ellipse, now inside the circle and now outside.</source>
        <translation>なぜ帯に収まるのでしょう？横軸 x、縦軸 v の**相空間**で見ます。破線の円がエネルギー一定の線です。計算結果は傾いた楕円をたどり、円の内外を行き来します。</translation>
    </message>
    <message>
        <source>It never leaves that ellipse. So it must be keeping *something*.</source>
        <translation>この楕円を決して離れません。**何か**が保たれているはずです。</translation>
    </message>
    <message>
        <source>It keeps a **modified energy**: here (x² + v² − hxv)/2. That is the energy plus a term that shrinks with h. On the chart
it is the flat, dash-dotted line.</source>
        <translation>保たれるのは**修正エネルギー**で、ここでは (x² + v² − hxv)/2 です。エネルギーに、h とともに小さくなる項を足したものです。グラフでは水平な一点鎖線です。</translation>
    </message>
    <message>
        <source>The energy is now {energy1}. The modified energy is still {modified_energy1}. The energy cannot stray far from it.</source>
        <translation>今のエネルギーは {energy1}、修正エネルギーは {modified_energy1} のままです。エネルギーはそこから大きく離れられません。</translation>
    </message>
    <message>
        <source>Behind this lies a deeper rule. Start {particles:n} springs at once, from a cat-shaped **patch** of phase space. The true motion would
carry the patch round and keep its area.</source>
        <translation>背後にはより深い法則があります。相空間の猫形の領域（**パッチ**）から、{particles:n} 個のばねを一斉に動かします。真の運動なら、パッチは面積を保って回ります。</translation>
    </message>
    <message>
        <source>Explicit Euler has multiplied the area by {area1}. Symplectic Euler has kept it. For motion along one line, that is what
**symplectic** means.</source>
        <translation>陽的オイラー法では面積が {area1} 倍になり、半陰的オイラー法では不変です。1 次元の運動では、これが**シンプレクティック**の意味です。</translation>
    </message>
    <message>
        <source>Now a patch of pendulums. Wide swings take longer than narrow ones, so the patch will be pulled out of shape.</source>
        <translation>次は振り子のパッチです。振れが大きいほど周期が長いので、パッチの形は崩れていきます。</translation>
    </message>
    <message>
        <source>What happens to its area under symplectic Euler?</source>
        <translation>半陰的オイラー法では面積はどうなりますか？</translation>
    </message>
    <message>
        <source>The patch winds into a spiral, yet its area is **{100*area1:n} %** of what it was. Shape is not kept. Area is.</source>
        <translation>パッチは渦を巻きますが、面積は元の **{100*area1:n} %** です。形は変わっても、面積は保たれます。</translation>
    </message>
    <message>
        <source>It grows as the patch stretches.</source>
        <translation>伸びるにつれて増える。</translation>
    </message>
    <message>
        <source>The patch gets longer, but thinner by just as much.</source>
        <translation>長くなりますが、その分だけ細くなります。</translation>
    </message>
    <message>
        <source>It stays the same.</source>
        <translation>変わらない。</translation>
    </message>
    <message>
        <source>Each update slides rows or columns of points, like cards in a pack. Sliding keeps area.</source>
        <translation>各更新は、重ねたトランプのように点の行や列をずらします。ずらしても面積は同じです。</translation>
    </message>
    <message>
        <source>It shrinks as the patch thins.</source>
        <translation>細くなるにつれて減る。</translation>
    </message>
    <message>
        <source>The patch gets thinner, but longer by just as much.</source>
        <translation>細くなりますが、その分だけ長くなります。</translation>
    </message>
    <message>
        <source>**Verlet**, on the right, is also symplectic. Both panes take {frame/2:n} steps forwards, then as many backwards, with −h.</source>
        <translation>右の**ベルレ法**もシンプレクティックです。両方とも {frame/2:n} ステップ進み、−h で同じ数だけ戻ります。</translation>
    </message>
    <message>
        <source>Which gets back to its start, the ring?</source>
        <translation>出発点の丸印に戻るのは？</translation>
    </message>
    <message>
        <source>Only Verlet.</source>
        <translation>ベルレ法だけ。</translation>
    </message>
    <message>
        <source>Its updates read the same in both directions: half v, x, half v.</source>
        <translation>更新の順序が「v 半分、x、v 半分」で、逆から読んでも同じです。</translation>
    </message>
    <message>
        <source>Both: they are symplectic.</source>
        <translation>シンプレクティックなので両方。</translation>
    </message>
    <message>
        <source>To undo “v, then x” takes “x, then v”. Turning h round is not enough.</source>
        <translation>「v、次に x」を戻すには「x、次に v」が必要です。h の反転だけでは戻りません。</translation>
    </message>
    <message>
        <source>Neither: errors cannot be undone.</source>
        <translation>誤差は消せず、どちらも戻らない。</translation>
    </message>
    <message>
        <source>A symmetric step, run backwards, undoes its own error.</source>
        <translation>対称なステップは、逆に進めると自分の誤差を打ち消します。</translation>
    </message>
    <message>
        <source>The cards measure each method: compare area and reversibility.

**Symplectic methods keep area in phase space, not energy. With a short enough step, the energy stays in a band.**</source>
        <translation>成績表は各解法の実測値です。面積と時間反転対称性を比べましょう。

**シンプレクティック法が保つのは、エネルギーではなく相空間の面積です。刻み幅が十分小さければ、エネルギーは帯に収まります**。</translation>
    </message>
    <message>
        <source>Substeps: what they cure and what they don&apos;t</source>
        <translation>サブステップで直るもの、直らないもの</translation>
    </message>
    <message>
        <source>A game plucks a spring of stiffness k = {k}. It takes one step of explicit Euler for each **frame**, or picture drawn,
with h = {h1}. The true swing is dashed.</source>
        <translation>ゲームでばね定数 k = {k} のばねをはじきます。**フレーム**（1 回の描画）ごとに、陽的オイラー法で h = {h1} の 1 ステップを進めます。破線が真の振動です。</translation>
    </message>
    <message>
        <source>After only {frame:n} frames, the swing is {amplitude1:2} times too wide. The usual advice is “take smaller steps”.</source>
        <translation>わずか {frame:n} フレームで振幅が {amplitude1:2} 倍です。よくある助言は「刻み幅を小さく」です。</translation>
    </message>
    <message>
        <source>So cut each frame into shorter steps, called **substeps**. Here are {substeps3:n} in each frame, with h = {h3}.
Each substep costs as much as a whole step did.</source>
        <translation>そこで各フレームを短いステップ、**サブステップ**に分けます。ここでは {substeps3:n} 分割で h = {h3} です。1 回のコストは元の 1 ステップと同じです。</translation>
    </message>
    <message>
        <source>After the same {frame:n} frames, the swing is {amplitude3:2} times the true one. It looks nearly cured.</source>
        <translation>同じ {frame:n} フレーム後、振幅は真の値の {amplitude3:2} 倍です。ほぼ直ったように見えます。</translation>
    </message>
    <message>
        <source>Compare {substeps1:n}, {substeps2:n} and {substeps3:n} substeps over {frame:n} frames: a few seconds of a game.</source>
        <translation>サブステップ数 {substeps1:n}、{substeps2:n}、{substeps3:n} を {frame:n} フレーム（ゲームの数秒）で比べます。</translation>
    </message>
    <message>
        <source>How wide is the swing with {substeps3:n} substeps by then?</source>
        <translation>サブステップ数 {substeps3:n} の振幅はどうなりますか？</translation>
    </message>
    <message>
        <source>**{amplitude3:2} times** too wide. On this logarithmic chart, a straight climb is exponential growth. Without friction, substeps slow explicit Euler&apos;s growth
and never stop it.</source>
        <translation>なんと **{amplitude3:2} 倍**です。この対数グラフでは、右上がりの直線は指数関数的な増大です。摩擦がなければ、サブステップは陽的オイラー法の増大を遅らせるだけで、止められません。</translation>
    </message>
    <message>
        <source>Still close to the truth.</source>
        <translation>まだ真の値に近い。</translation>
    </message>
    <message>
        <source>Every substep still multiplies the energy by {growth3^2:4}, and there are {frame*substeps3:n} of them.</source>
        <translation>サブステップごとにエネルギーは {growth3^2:4} 倍になり、それが {frame*substeps3:n} 回続きます。</translation>
    </message>
    <message>
        <source>A few dozen times too wide.</source>
        <translation>数十倍になる。</translation>
    </message>
    <message>
        <source>That would be steady growth. This compounds, like interest.</source>
        <translation>一定の増え方ならそうですが、これは複利で増えます。</translation>
    </message>
    <message>
        <source>Many thousands of times too wide.</source>
        <translation>数千倍以上になる。</translation>
    </message>
    <message>
        <source>A small gain, compounded {frame*substeps3:n} times, is a huge one.</source>
        <translation>小さな増加も、複利で {frame*substeps3:n} 回重なれば莫大です。</translation>
    </message>
    <message>
        <source>The same spring and substeps, now with **symplectic Euler**. Its energy wobbles inside a band, even with one step a
frame.</source>
        <translation>同じばねとサブステップ数で、今度は**半陰的オイラー法**です。1 フレーム 1 ステップでも、エネルギーは帯の中で揺れるだけです。</translation>
    </message>
    <message>
        <source>Substeps **narrow the band**: the worst energy errors are {max_energy_error_size1:%}, {max_energy_error_size2:%} and
{max_energy_error_size3:%}. Here they buy accuracy.</source>
        <translation>サブステップは**帯を狭めます**。エネルギー誤差は最大 {max_energy_error_size1:%}、{max_energy_error_size2:%}、{max_energy_error_size3:%} です。ここでは精度が上がります。</translation>
    </message>
    <message>
        <source>Stiffen the spring to k = {k}, and even symplectic Euler explodes with one step a frame, on the left.</source>
        <translation>ばねを k = {k} まで硬くすると、左の 1 フレーム 1 ステップでは半陰的オイラー法でも爆発します。</translation>
    </message>
    <message>
        <source>What do {substeps2:n} substeps do, on the right?</source>
        <translation>サブステップ数 {substeps2:n} の右は？</translation>
    </message>
    <message>
        <source>The left swing is {amplitude1:2} times too wide. The right one is rough, but it will never pass {1/sqrt(1 - sqrt(k)*h2/2) + 0.05:2} times the true swing.</source>
        <translation>左の振幅は {amplitude1:2} 倍です。右は粗いものの、真の振幅の {1/sqrt(1 - sqrt(k)*h2/2) + 0.05:2} 倍を超えることはありません。</translation>
    </message>
    <message>
        <source>Stop the explosion for good.</source>
        <translation>もう爆発しない。</translation>
    </message>
    <message>
        <source>This method has a limit, and the shorter step is inside it.</source>
        <translation>この解法には限界があり、小さい刻み幅はその範囲内です。</translation>
    </message>
    <message>
        <source>Only delay it, as before.</source>
        <translation>やはり爆発が遅れるだけ。</translation>
    </message>
    <message>
        <source>That was explicit Euler. Symplectic Euler grows only when its step is past a limit.</source>
        <translation>それは陽的オイラー法の話です。半陰的オイラー法は、刻み幅が限界を超えたときだけ増大します。</translation>
    </message>
    <message>
        <source>Nothing: the spring is too stiff.</source>
        <translation>ばねが硬すぎて効果なし。</translation>
    </message>
    <message>
        <source>A spring is only too stiff for a given step, and the step has halved.</source>
        <translation>硬すぎるかどうかは刻み幅しだいで、その刻み幅が半分になりました。</translation>
    </message>
    <message>
        <source>The limit is **ωh &lt; {stability_limit1:2}**, where ω = √(k/mass) says how fast the spring swings. Red means growth. A second
substep moves the marker from ωh = {sqrt(k/mass)*h1} to {sqrt(k/mass)*h2}, out of the red.</source>
        <translation>限界は **ωh &lt; {stability_limit1:2}** で、ω = √(k/mass) は振動の速さです。赤は増大を表します。サブステップを 2 にすると、印は ωh = {sqrt(k/mass)*h1} から {sqrt(k/mass)*h2} へ動き、赤を抜けます。</translation>
    </message>
    <message>
        <source>Back to explicit Euler and the first spring, now with friction: **damping** = {damping}. The true motion dies away.</source>
        <translation>陽的オイラー法と最初のばねに戻り、摩擦を加えます（**減衰** damping = {damping}）。真の運動は静まっていきます。</translation>
    </message>
    <message>
        <source>Which of these springs comes to rest?</source>
        <translation>静止するのはどちらのばねですか？</translation>
    </message>
    <message>
        <source>Friction must take more than each step adds. For a swinging spring that needs **h &lt; damping/k**, here {damping/k}. The steps
are {h1} and {h2}.</source>
        <translation>摩擦が奪う量は、各ステップが加える量を上回る必要があります。振動するばねでは **h &lt; damping/k**、ここでは {damping/k} 未満です。刻み幅は {h1} と {h2} です。</translation>
    </message>
    <message>
        <source>Both: friction always wins.</source>
        <translation>両方。摩擦が必ず勝つ。</translation>
    </message>
    <message>
        <source>With {substeps1:n} substeps, the method adds energy faster than friction removes it.</source>
        <translation>サブステップ数 {substeps1:n} では、摩擦が奪うより速くエネルギーが増えます。</translation>
    </message>
    <message>
        <source>Only the one with {substeps2:n} substeps.</source>
        <translation>サブステップ数 {substeps2:n} のほうだけ。</translation>
    </message>
    <message>
        <source>Its gain is small enough for friction to hide.</source>
        <translation>増加が小さいので、摩擦に隠れます。</translation>
    </message>
    <message>
        <source>Neither: explicit Euler always grows.</source>
        <translation>陽的なので、どちらも増大する。</translation>
    </message>
    <message>
        <source>It always adds energy, but friction can take away more.</source>
        <translation>常にエネルギーを加えますが、摩擦がそれ以上に奪うこともあります。</translation>
    </message>
    <message>
        <source>**Substeps can rescue a symplectic method. Without friction, they only delay explicit Euler&apos;s explosion.**

Try a what-if: give the left spring one more substep. Then set the damping to zero. Backspace returns.</source>
        <translation>**サブステップはシンプレクティック法を救えます。摩擦がなければ、陽的オイラー法の爆発は遅らせるだけです**。

左のサブステップを 1 つ増やし、次に減衰を 0 にしてみましょう。Backspace で戻れます。</translation>
    </message>
    <message>
        <source>Orbits: spiral, precession, phase</source>
        <translation>軌道: らせん、歳差、位相</translation>
    </message>
    <message>
        <source>A planet starts at just the right speed for a circle round its star. Gravity is the only force.</source>
        <translation>惑星が、恒星の周りでちょうど円軌道になる速さで出発します。働く力は重力だけです。</translation>
    </message>
    <message>
        <source>Let it fall into the star.</source>
        <translation>恒星に落ちる。</translation>
    </message>
    <message>
        <source>Its error points outward: a straight step along the tangent always lands outside the circle.</source>
        <translation>誤差は外向きです。接線に沿って直進すると、必ず円の外側に着きます。</translation>
    </message>
    <message>
        <source>Keep it on the circle.</source>
        <translation>円軌道を保つ。</translation>
    </message>
    <message>
        <source>Each straight step along the tangent lands outside the circle, and these errors add up.</source>
        <translation>接線に沿って直進するたびに円の外側に着き、その誤差が積み重なります。</translation>
    </message>
    <message>
        <source>Send it spiralling outward.</source>
        <translation>らせん状に遠ざかる。</translation>
    </message>
    <message>
        <source>Each straight step along the tangent lands a little outside the circle.</source>
        <translation>接線に沿って直進するたびに、円の少し外側に着きます。</translation>
    </message>
    <message>
        <source>**Angular momentum** is distance from the star times sideways speed. A pull towards the star cannot change it, so
the chart should be flat.</source>
        <translation>**角運動量**は、恒星からの距離と横向きの速さの積です。恒星へ向かう力では変わらないので、グラフは水平になるはずです。</translation>
    </message>
    <message>
        <source>Explicit Euler has added {angular_momentum1/true_angular_momentum - 1:%}. Symplectic Euler keeps it to round-off,
and so does Verlet, which comes next.</source>
        <translation>陽的オイラー法では {angular_momentum1/true_angular_momentum - 1:%} 増えました。半陰的オイラー法と次に見るベルレ法は、丸め誤差の範囲で保存します。</translation>
    </message>
    <message>
        <source>Now Verlet, on an ellipse. The true planet retraces this one curve for ever. Watch the energy as the planet swings
round the star.</source>
        <translation>次はベルレ法で楕円軌道です。真の惑星は同じ曲線を永遠にたどります。恒星を回るときのエネルギーに注目しましょう。</translation>
    </message>
    <message>
        <source>The energy is off by up to {max_energy_error_size1:%}, but comes back at every close pass. The error does not
build up. So far, so good.</source>
        <translation>エネルギーは最大 {max_energy_error_size1:%} ずれますが、恒星に近づくたびに戻ります。誤差は蓄積しません。ここまでは順調です。</translation>
    </message>
    <message>
        <source>Verlet keeps the energy in a band, and the angular momentum exactly. Let it run for {t/period:n} laps.</source>
        <translation>ベルレ法はエネルギーを帯に収め、角運動量を厳密に保ちます。{t/period:n} 周させてみましょう。</translation>
    </message>
    <message>
        <source>What will the path look like?</source>
        <translation>どんな経路になりますか？</translation>
    </message>
    <message>
        <source>The ellipse keeps its size, but has turned {abs(precession1)*180/pi:n}°. This turning is **precession**. The method
made it up: the true orbit has none.</source>
        <translation>楕円は同じ大きさのまま {abs(precession1)*180/pi:n}° 回りました。この回転を**歳差**と呼びます。解法が生んだもので、真の軌道にはありません。</translation>
    </message>
    <message>
        <source>The same ellipse, again and again.</source>
        <translation>同じ楕円の繰り返し。</translation>
    </message>
    <message>
        <source>Energy and angular momentum fix the ellipse&apos;s size and shape, but not which way it points.</source>
        <translation>エネルギーと角運動量は楕円の大きさと形を決めますが、向きは決めません。</translation>
    </message>
    <message>
        <source>An ellipse that slowly turns.</source>
        <translation>ゆっくり回る楕円。</translation>
    </message>
    <message>
        <source>Its size and shape are held. Nothing holds its direction.</source>
        <translation>大きさと形は保たれますが、向きを保つものはありません。</translation>
    </message>
    <message>
        <source>An ellipse that slowly grows.</source>
        <translation>ゆっくり広がる楕円。</translation>
    </message>
    <message>
        <source>A larger ellipse needs more energy, and Verlet&apos;s stays in its band.</source>
        <translation>楕円が広がるにはエネルギーが要りますが、ベルレ法では帯に収まります。</translation>
    </message>
    <message>
        <source>Is that turning physics, or the step? There is a simple test. The right pane takes steps half as long.</source>
        <translation>この回転は物理でしょうか、刻み幅のせいでしょうか？簡単に確かめられます。右は刻み幅が半分です。</translation>
    </message>
    <message>
        <source>The turn falls from {abs(precession1)*180/pi:n}° to {abs(precession2)*180/pi:n}°, about a quarter. An effect that
shrinks with the step belongs to the method.</source>
        <translation>回転は {abs(precession1)*180/pi:n}° から {abs(precession2)*180/pi:n}° へ、約 1/4 になります。刻み幅とともに小さくなる現象は、解法によるものです。</translation>
    </message>
    <message>
        <source>A circle has no direction to turn. Here Verlet follows one, with h = {h1}, beside the dashed true planet.</source>
        <translation>円には楕円のような向きがありません。ベルレ法（h = {h1}）で円軌道をたどり、破線の真の惑星と比べます。</translation>
    </message>
    <message>
        <source>After about {t/period:n} laps, where is Verlet&apos;s planet?</source>
        <translation>約 {t/period:n} 周後、ベルレ法の惑星はどこですか？</translation>
    </message>
    <message>
        <source>It is **{-phase_error1*180/pi:n}° behind**, with its energy right to {max_energy_error_size1:%}. This lag along the
path is the **phase error**.</source>
        <translation>エネルギー誤差は {max_energy_error_size1:%} 以内なのに、**{-phase_error1*180/pi:n}° の遅れ**があります。経路に沿ったこの遅れが**位相誤差**です。</translation>
    </message>
    <message>
        <source>On the far side of the star.</source>
        <translation>恒星の反対側。</translation>
    </message>
    <message>
        <source>Each lap takes slightly too long, and the delays add up.</source>
        <translation>1 周ごとに少しずつ遅れ、それが積み重なります。</translation>
    </message>
    <message>
        <source>Next to the true planet.</source>
        <translation>真の惑星のすぐそば。</translation>
    </message>
    <message>
        <source>Keeping energy holds it near the right path. That says nothing about when it arrives.</source>
        <translation>エネルギーを保てば正しい経路の近くにいますが、いつ着くかは別問題です。</translation>
    </message>
    <message>
        <source>Far outside the circle.</source>
        <translation>円のはるか外側。</translation>
    </message>
    <message>
        <source>That would take energy. Verlet&apos;s large error is along the path, not across it.</source>
        <translation>それにはエネルギーが要ります。ベルレ法の大きな誤差は、経路に沿う向きです。</translation>
    </message>
    <message>
        <source>Run as long again. The energy stays in its band, while the lag doubles to a whole lap. Try a what-if: does a shorter frame stop the lag, or only slow it?</source>
        <translation>さらに同じ時間進めます。エネルギーは帯の中ですが、遅れは倍の 1 周分になります。フレーム時間を短くすると、遅れは止まるでしょうか、緩むだけでしょうか？試してみましょう。</translation>
    </message>
    <message>
        <source>**A symplectic method keeps an orbit&apos;s size, but not its direction or its timetable.**</source>
        <translation>**シンプレクティック法は軌道の大きさを保ちますが、向きやタイミングは保ちません**。</translation>
    </message>
    <message>
        <source>Order, cost and round-off, and when Verlet is worth it</source>
        <translation>次数、コスト、丸め誤差とベルレ法の使いどころ</translation>
    </message>
    <message>
        <source>What does halving the step do to the error?</source>
        <translation>刻み幅を半分にすると、誤差は？</translation>
    </message>
    <message>
        <source>The error falls from {distance1} to {distance2}: **{distance1/distance2:2} times** smaller, for twice the work.</source>
        <translation>誤差は {distance1} から {distance2} へ、2 倍の計算量で **{distance1/distance2:2} 分の 1** になります。</translation>
    </message>
    <message>
        <source>It halves it.</source>
        <translation>半分になる。</translation>
    </message>
    <message>
        <source>That is true of the Euler methods. Verlet&apos;s error goes as h².</source>
        <translation>オイラー法ならそうです。ベルレ法の誤差は h² に比例します。</translation>
    </message>
    <message>
        <source>It cuts it to a quarter.</source>
        <translation>1/4 になる。</translation>
    </message>
    <message>
        <source>Verlet&apos;s error goes as h², and a half squared is a quarter.</source>
        <translation>ベルレ法の誤差は h² に比例し、1/2 の 2 乗は 1/4 です。</translation>
    </message>
    <message>
        <source>Nothing: twice the steps, twice the mistakes.</source>
        <translation>誤る回数も 2 倍なので変わらない。</translation>
    </message>
    <message>
        <source>There are twice as many, but each is about eight times smaller.</source>
        <translation>回数は 2 倍ですが、1 回の誤差は約 1/8 です。</translation>
    </message>
    <message>
        <source>The solid lines repeat that test for three methods. On logarithmic axes, an error that goes as a power of h is a
straight line. Its slope is the method&apos;s **order**.</source>
        <translation>実線は、同じテストを 3 つの解法で繰り返した結果です。両対数グラフでは、h のべき乗に比例する誤差は直線になります。その傾きが解法の**次数**です。</translation>
    </message>
    <message>
        <source>From the top: symplectic Euler has order {slope1:n}, Verlet {slope2:n}, and RK4, the classical Runge–Kutta method, {slope3:n}. Steeper is better, but at what price?</source>
        <translation>上から、半陰的オイラー法は {slope1:n} 次、ベルレ法は {slope2:n} 次、RK4（古典的ルンゲ＝クッタ法）は {slope3:n} 次です。傾きは急なほど有利ですが、その代償は？</translation>
    </message>
    <message>
        <source>How many new forces does each step need?</source>
        <translation>毎ステップ新たに求める力は何回？</translation>
    </message>
    <message>
        <source>Written: {evaluations1:n}. Needed: **{cost1:n}**. The force that ends one step begins the next, so a program can keep
it. That works whenever the force ignores velocity.</source>
        <translation>式の上では {evaluations1:n} 回、必要なのは **{cost1:n} 回**です。ステップの最後の力は次の最初の力なので、使い回せます。力が速度によらなければ、常にこうできます。</translation>
    </message>
    <message>
        <source>Two: one for each call.</source>
        <translation>呼び出しごとで 2 回。</translation>
    </message>
    <message>
        <source>As written, yes. But the second call is at the very place where the next step starts.</source>
        <translation>式の上ではそうです。でも 2 回目の位置は、次のステップの出発点そのものです。</translation>
    </message>
    <message>
        <source>One.</source>
        <translation>1 回。</translation>
    </message>
    <message>
        <source>The first call only repeats the last call of the step before.</source>
        <translation>1 回目は、前のステップの最後の呼び出しの繰り返しです。</translation>
    </message>
    <message>
        <source>A fair race gives everyone {cost3:n} forces a frame. That buys RK4 one step, and the others {substeps2:n} each.</source>
        <translation>公平に、力の計算を 1 フレーム {cost3:n} 回にそろえます。RK4 は 1 ステップ、ほかは {substeps2:n} ステップです。</translation>
    </message>
    <message>
        <source>For the same work, Verlet&apos;s worst error is **{max_distance1/max_distance2:2} times** smaller than symplectic Euler&apos;s.
RK4&apos;s is smaller still.</source>
        <translation>同じ計算量で、ベルレ法の最大誤差は半陰的オイラー法の **{max_distance1/max_distance2:2} 分の 1** です。RK4 はさらに小さくなります。</translation>
    </message>
    <message>
        <source>RK4 wins the sprint. Now the marathon: {t/period:n} swings on the same budget. RK4 is not symplectic, so nothing holds its energy.</source>
        <translation>短距離走は RK4 の勝ちです。次はマラソン、同じコストで {t/period:n} 周期です。RK4 はシンプレクティックでないため、エネルギーの歯止めがありません。</translation>
    </message>
    <message>
        <source>RK4 has **lost {-energy_error3:%}** of the energy. Verlet is still within {max_energy_error_size2:%}, and symplectic
Euler within {max_energy_error_size1:%}.</source>
        <translation>RK4 はエネルギーを **{-energy_error3:%} 失いました**。ベルレ法はまだ {max_energy_error_size2:%} 以内、半陰的オイラー法は {max_energy_error_size1:%} 以内です。</translation>
    </message>
    <message>
        <source>Games and GPUs mostly use **float32** numbers, which hold about seven digits. Shrink Verlet&apos;s step again and again.</source>
        <translation>ゲームや GPU は主に、有効数字が約 7 桁の **float32** を使います。ベルレ法の刻み幅をどんどん小さくしてみます。</translation>
    </message>
    <message>
        <source>In float32, what does the error do?</source>
        <translation>float32 で誤差はどうなりますか？</translation>
    </message>
    <message>
        <source>Every step rounds its result: that is **round-off**. In float32 (dashed) the error gets no lower than {best_single1:1}.
In float64, with more digits, it goes on to {best_double1:1}.</source>
        <translation>毎ステップ結果が丸められます。これが**丸め誤差**です。float32（破線）では誤差は {best_single1:1} で底を打ちます。桁数の多い float64 では {best_double1:1} まで下がります。</translation>
    </message>
    <message>
        <source>It stops falling: there is a floor.</source>
        <translation>あるところで下げ止まる。</translation>
    </message>
    <message>
        <source>Past that point, shorter steps only mean more roundings.</source>
        <translation>その先は、刻み幅を縮めても丸めが増えるだけです。</translation>
    </message>
    <message>
        <source>It keeps falling as h².</source>
        <translation>h² に比例して減り続ける。</translation>
    </message>
    <message>
        <source>The method&apos;s own error does. But every extra step adds a rounding, and those take over.</source>
        <translation>解法自体の誤差はそうです。でもステップごとに丸めが加わり、やがて上回ります。</translation>
    </message>
    <message>
        <source>Error against work. RK4, the lowest line, suits precise runs. Verlet, in the middle, suits long ones that must keep
their energy. Try a what-if: what does damping do to Verlet&apos;s cost?</source>
        <translation>計算量に対する誤差です。一番下の RK4 は高精度の計算に、中央のベルレ法はエネルギーを保ちたい長時間の計算に向きます。減衰を加えるとベルレ法のコストはどうなるか、試しましょう。</translation>
    </message>
    <message>
        <source>**When the force ignores velocity, Verlet gives second order for the price of Euler.**</source>
        <translation>**力が速度によらなければ、ベルレ法はオイラー法のコストで 2 次精度になります**。</translation>
    </message>
    <message>
        <source>Breaking the good methods: stiffness and drag</source>
        <translation>優れた解法も破綻する: 硬さと抵抗</translation>
    </message>
    <message>
        <source>A **stiff** spring swings fast compared with the step. The measure is **ωh**, the radians of swing in one step,
where ω = √(k/mass). Here k = {k}, so ωh = {sqrt(k/mass)*h1}.</source>
        <translation>**硬い**ばねは、刻み幅に比べて速く振動します。その尺度が **ωh**、1 ステップで進む位相（ラジアン）で、ω = √(k/mass) です。ここでは k = {k} なので ωh = {sqrt(k/mass)*h1} です。</translation>
    </message>
    <message>
        <source>Stiffen it a little, to k = {k}. Now ωh = {sqrt(k/mass)*h1:4}. Both methods are symplectic, and Verlet is second order.</source>
        <translation>少し硬くして k = {k} にすると、ωh = {sqrt(k/mass)*h1:4} です。どちらもシンプレクティックで、ベルレ法は 2 次です。</translation>
    </message>
    <message>
        <source>Which of them survives?</source>
        <translation>持ちこたえるのは？</translation>
    </message>
    <message>
        <source>Both explode: each step multiplies the swing by {growth2}. They share a **stability limit**, ωh = {stability_limit2:2},
beyond which every step overshoots further.</source>
        <translation>両方とも爆発し、振幅は毎ステップ {growth2} 倍になります。**安定限界**はどちらも ωh = {stability_limit2:2} で、これを超えるとステップごとに行き過ぎが拡大します。</translation>
    </message>
    <message>
        <source>Both: symplectic methods cannot explode.</source>
        <translation>両方。シンプレクティック法は爆発しない。</translation>
    </message>
    <message>
        <source>They keep area. A patch can keep its area while it is stretched without end.</source>
        <translation>保つのは面積です。面積を保ったまま、パッチは限りなく伸びることもできます。</translation>
    </message>
    <message>
        <source>Order tells you about short steps. It is no protection against long ones.</source>
        <translation>次数は刻み幅が小さいときの話です。大きいときの保証にはなりません。</translation>
    </message>
    <message>
        <source>Neither.</source>
        <translation>どちらも無理。</translation>
    </message>
    <message>
        <source>The limit is a cliff, and both have just stepped over it.</source>
        <translation>限界は崖のようなもので、どちらも踏み越えたところです。</translation>
    </message>
    <message>
        <source>A **stability map** is red where swings grow: ωh runs across, and drag upward. The marker is our spring. On the right,
Verlet takes {substeps2:n} substeps.</source>
        <translation>**安定性マップ**では、振動が増大する領域が赤です。横軸は ωh、縦軸は抵抗で、印がこのばねです。右のベルレ法はサブステップ数 {substeps2:n} です。</translation>
    </message>
    <message>
        <source>Substeps bring ωh down to {sqrt(k/mass)*h2}, back inside the limit. Growth per step falls from {growth1} to {growth2}: the spring is rescued.</source>
        <translation>サブステップで ωh は {sqrt(k/mass)*h2} に下がり、限界内に戻ります。毎ステップの倍率は {growth1} から {growth2} になり、ばねは救われます。</translation>
    </message>
    <message>
        <source>Now a soft spring with **drag**, a force against the velocity. Verlet&apos;s second force, `a1`, needs the new
velocity before it is known. The left rule uses the old `v`; the right predicts it.</source>
        <translation>次は柔らかいばねに、速度と逆向きの力、**抵抗**を加えます。ベルレ法の 2 つ目の力 `a1` には、まだ求めていない新しい速度が必要です。左は古い `v` を使い、右は予測します。</translation>
    </message>
    <message>
        <source>The two swings look alike, but the left one is **{distance1/distance2:2} times** further from the exact solution.</source>
        <translation>2 つの振動は似ていますが、厳密解との距離は左が右の **{distance1/distance2:2} 倍**です。</translation>
    </message>
    <message>
        <source>Old velocity</source>
        <translation>古い速度</translation>
    </message>
    <message>
        <source>Many tutorials print the rule with the old velocity. Without drag it is exactly Verlet, and second order.</source>
        <translation>多くの入門記事は、古い速度を使う式を載せています。抵抗がなければベルレ法そのもので、2 次です。</translation>
    </message>
    <message>
        <source>What is its order with drag?</source>
        <translation>抵抗があると何次ですか？</translation>
    </message>
    <message>
        <source>Its slope is **{slope1:n}**, like Euler&apos;s. Taking the second force at the predicted velocity, `v + a0*h`, restores a
slope of {slope2:n}.</source>
        <translation>傾きはオイラー法と同じ **{slope1:n}** です。2 つ目の力を予測速度 `v + a0*h` で求めれば、傾きは {slope2:n} に戻ります。</translation>
    </message>
    <message>
        <source>First order.</source>
        <translation>1 次。</translation>
    </message>
    <message>
        <source>The old velocity is a whole step out of date, so the drag is always late.</source>
        <translation>古い速度は 1 ステップ前の値なので、抵抗が常に遅れます。</translation>
    </message>
    <message>
        <source>Still second order: it is Verlet.</source>
        <translation>ベルレ法なので 2 次のまま。</translation>
    </message>
    <message>
        <source>Only while the force ignores velocity. Here the drag comes from a velocity one step out of date.</source>
        <translation>それは力が速度によらない場合だけです。ここでは抵抗を 1 ステップ前の速度で求めています。</translation>
    </message>
    <message>
        <source>None: shorter steps no longer help.</source>
        <translation>0 次。刻み幅を縮めても無駄。</translation>
    </message>
    <message>
        <source>They still help, but halving the step now only halves the error.</source>
        <translation>効果はあります。ただし、刻み幅が半分でも誤差は半分止まりです。</translation>
    </message>
    <message>
        <source>Put the soft spring in treacle: damping = {damping}. Drag only removes energy, and ωh is just {sqrt(k/mass)*h1}.</source>
        <translation>柔らかいばねを水あめに沈めます（damping = {damping}）。抵抗はエネルギーを奪うだけで、ωh もわずか {sqrt(k/mass)*h1} です。</translation>
    </message>
    <message>
        <source>What does symplectic Euler do?</source>
        <translation>半陰的オイラー法ではどうなる？</translation>
    </message>
    <message>
        <source>Drag should slow the body. But one step of it takes away {damping*h1/mass:2} times the velocity, so the body **reverses,
faster than before**.</source>
        <translation>抵抗は物体を減速させるはずです。ところが 1 ステップで速度の {damping*h1/mass:2} 倍を奪うため、物体は**前より速く逆走します**。</translation>
    </message>
    <message>
        <source>It creeps gently to rest.</source>
        <translation>ゆっくり静止する。</translation>
    </message>
    <message>
        <source>The true spring does. The simulated drag pushes at full strength for a whole step, and overshoots.</source>
        <translation>真のばねはそうです。計算上の抵抗は 1 ステップの間ずっと全力で働き、行き過ぎます。</translation>
    </message>
    <message>
        <source>It explodes.</source>
        <translation>爆発する。</translation>
    </message>
    <message>
        <source>Strong drag is a kind of stiffness too.</source>
        <translation>強い抵抗も一種の「硬さ」です。</translation>
    </message>
    <message>
        <source>It sticks where it is.</source>
        <translation>その場で動かない。</translation>
    </message>
    <message>
        <source>Stopping the body takes less than one step of this drag. The rest throws it backwards.</source>
        <translation>この抵抗なら 1 ステップ未満で止まり、残りの時間で逆向きに飛ばされます。</translation>
    </message>
    <message>
        <source>Drag sets its own limit: h must be below about 2·mass/damping, here {2*mass/damping:2}. On the right, h = {h2}.
Try a what-if: how much damping breaks that pane too?</source>
        <translation>抵抗にも限界があり、h は約 2·mass/damping（ここでは {2*mass/damping:2}）未満が必要です。右は h = {h2} です。減衰をどこまで増やすと右も破綻するか、試しましょう。</translation>
    </message>
    <message>
        <source>**The fastest thing in the scene sets the step, whether it is a spring or a drag.**</source>
        <translation>**ばねでも抵抗でも、シーンで最も速い現象が刻み幅を決めます**。</translation>
    </message>
    <message>
        <source>Fix your time step</source>
        <translation>刻み幅を固定しよう</translation>
    </message>
    <message>
        <source>One game on two displays, at {1/h1:n} and {1/h2:n} Hz. Each takes a **variable step**: as long as its last frame took.</source>
        <translation>同じゲームを {1/h1:n} Hz と {1/h2:n} Hz の画面で動かします。どちらも、直前のフレームの長さだけ進める**可変ステップ**です。</translation>
    </message>
    <message>
        <source>After {t} seconds, do the players see the same orbit?</source>
        <translation>{t} 秒後、2 人は同じ軌道を見ていますか？</translation>
    </message>
    <message>
        <source>Both simulated {simulated_time1} seconds, yet the planets are {sqrt((x1 - x2)^2 + (y1 - y2)^2):2} starting radii
apart. The display has become part of the physics.</source>
        <translation>どちらも {simulated_time1} 秒分を計算したのに、惑星は初期半径の {sqrt((x1 - x2)^2 + (y1 - y2)^2):2} 倍も離れています。画面が物理の一部になっています。</translation>
    </message>
    <message>
        <source>Yes: the same time has passed.</source>
        <translation>はい。経過時間は同じ。</translation>
    </message>
    <message>
        <source>The time is the same. The error depends on the step, and the steps differ.</source>
        <translation>時間は同じです。でも誤差は刻み幅で決まり、その刻み幅が違います。</translation>
    </message>
    <message>
        <source>No: the faster display runs time faster.</source>
        <translation>いいえ。速い画面は時間も速い。</translation>
    </message>
    <message>
        <source>It takes more steps, but shorter ones. The clocks agree; the errors do not.</source>
        <translation>ステップは多くても、1 回が短くなります。時計は合い、誤差が違います。</translation>
    </message>
    <message>
        <source>No: same time, different orbits.</source>
        <translation>いいえ。時間は同じで軌道が違う。</translation>
    </message>
    <message>
        <source>A different step makes a different error.</source>
        <translation>刻み幅が違えば、誤差も違います。</translation>
    </message>
    <message>
        <source>The cure is a **fixed step**. Both games now use h = 1/{1/h1:n} s, and each displayed frame takes as many steps as are due.</source>
        <translation>解決策は**固定ステップ**です。両方とも h = 1/{1/h1:n} s とし、表示フレームごとに必要な数だけステップを進めます。</translation>
    </message>
    <message>
        <source>After {steps1:n} steps each, the states agree **to the last bit**. Explicit Euler still drifts, but it drifts alike for everyone.</source>
        <translation>{steps1:n} ステップ後、両者の状態は**最後の 1 ビットまで**一致します。陽的オイラー法はドリフトしますが、誰の画面でも同じです。</translation>
    </message>
    <message>
        <source>How many steps are due? An **accumulator** keeps count. Real time pours in, each step takes {h1*1000} ms out, and the
remainder waits for the next frame. Here it is in slow motion.</source>
        <translation>必要なステップ数は**アキュムレータ**で数えます。実時間をためて、1 ステップごとに {h1*1000} ms を取り出し、余りは次のフレームへ持ち越します。スローで見てみましょう。</translation>
    </message>
    <message>
        <source>In {t*1000:n} ms it has paid for {steps1:n} steps. No time is lost: the other {accumulator1:n} ms are still in the accumulator.</source>
        <translation>{t*1000:n} ms で {steps1:n} ステップ進みました。時間は失われず、残りの {accumulator1:n} ms はアキュムレータにあります。</translation>
    </message>
    <message>
        <source>Now a slow computer: each step takes a little longer to compute than the {h1*1000:2} ms that it simulates.</source>
        <translation>次は遅いコンピューターです。{h1*1000:2} ms 分のステップの計算に、それより少し長くかかります。</translation>
    </message>
    <message>
        <source>What happens to the frame rate?</source>
        <translation>フレームレートはどうなりますか？</translation>
    </message>
    <message>
        <source>This is the **spiral of death**. After {t} seconds, a single frame needs {steps_in_frame1:n} steps, and the next will
need more.</source>
        <translation>これが**死のスパイラル**です。{t} 秒後には 1 フレームに {steps_in_frame1:n} ステップが必要で、次はさらに増えます。</translation>
    </message>
    <message>
        <source>It drops a little, then holds.</source>
        <translation>少し下がって落ち着く。</translation>
    </message>
    <message>
        <source>It cannot settle: a longer frame owes more steps, and more steps make a longer frame.</source>
        <translation>落ち着きません。フレームが長いとステップが増え、ステップが増えるとフレームが延びます。</translation>
    </message>
    <message>
        <source>It falls without end.</source>
        <translation>際限なく下がる。</translation>
    </message>
    <message>
        <source>A long frame owes more steps, which make the next frame longer still.</source>
        <translation>長いフレームはステップを増やし、次のフレームをさらに延ばします。</translation>
    </message>
    <message>
        <source>Break the spiral with a **cap**: a limit on the steps in one frame. The same slow computer runs both panes.</source>
        <translation>1 フレームのステップ数に**上限**を設けて、悪循環を断ちます。どちらも同じ遅いコンピューターです。</translation>
    </message>
    <message>
        <source>With at most {max_steps_in_frame2:n} steps a frame, the picture keeps moving. The price is slow motion:
{simulated_time2:2} seconds simulated in {t}.</source>
        <translation>1 フレーム最大 {max_steps_in_frame2:n} ステップなら、画面は動き続けます。代償はスローモーションで、{t} 秒間に {simulated_time2:2} 秒しか進みません。</translation>
    </message>
    <message>
        <source>No cap</source>
        <translation>上限なし</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>上限あり</translation>
    </message>
    <message>
        <source>A fast computer freezes briefly. Both loops are capped. The left keeps the **backlog**, the time still owed; the right drops it.</source>
        <translation>速いコンピューターが一瞬止まります。どちらも上限付きです。左は**未処理分**（まだ計算していない時間）を保持し、右は破棄します。</translation>
    </message>
    <message>
        <source>What does the left one do after the freeze?</source>
        <translation>止まった後、左はどうなりますか？</translation>
    </message>
    <message>
        <source>It races at **{max_apparent_speed1:2} times** normal speed until the backlog is paid. The right one gives up
{t - simulated_time2:2} seconds and carries on. A cap alone is not enough.</source>
        <translation>未処理分がなくなるまで **{max_apparent_speed1:2} 倍**の速さで進みます。右は {t - simulated_time2:2} 秒を捨てて、そのまま続けます。上限だけでは不十分です。</translation>
    </message>
    <message>
        <source>It races to catch up.</source>
        <translation>早送りで追いつく。</translation>
    </message>
    <message>
        <source>The cap only spreads the debt over many frames.</source>
        <translation>上限は、借りを多くのフレームに分けるだけです。</translation>
    </message>
    <message>
        <source>It carries on normally: it has a cap.</source>
        <translation>上限があるので普通に進む。</translation>
    </message>
    <message>
        <source>The cap limits each frame. The debt remains, so frame after frame runs at the cap.</source>
        <translation>上限は 1 フレームごとの制限です。借りは残るので、上限いっぱいのフレームが続きます。</translation>
    </message>
    <message>
        <source>It jumps ahead in one frame.</source>
        <translation>1 フレームで一気に進む。</translation>
    </message>
    <message>
        <source>Without a cap it would. With one, it pays in instalments.</source>
        <translation>上限がなければそうです。あれば分割払いになります。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>One flaw remains. At {1/h1:n} steps a second, some displayed frames get no step, and the motion stutters.
**Interpolation** draws the body between its last two states, as far along as the accumulator says.</source>
        <translation>まだ欠点が 1 つあります。毎秒 {1/h1:n} ステップでは、ステップのない表示フレームができ、動きがカクつきます。**補間**は、アキュムレータの残量に応じて、直近の 2 つの状態の間に物体を描きます。</translation>
    </message>
    <message>
        <source>Smooth, for one step of delay, with the physics untouched. **Fix the step, cap the steps, drop the backlog, interpolate the picture.**</source>
        <translation>1 ステップの遅延で、物理はそのまま滑らかになります。**刻み幅は固定、ステップ数に上限、未処理分は破棄、表示は補間です**。</translation>
    </message>
    <message>
        <source>Latest state</source>
        <translation>最新の状態</translation>
    </message>
    <message>
        <source>Interpolated</source>
        <translation>補間あり</translation>
    </message>
    <message>
        <source>A million particles</source>
        <translation>100 万個の粒子</translation>
    </message>
    <message>
        <source>A **swarm** runs one rule from many starts at once. Each dot is a pendulum, with its angle across and its velocity up.
Together they form a patch.</source>
        <translation>**粒子群**は、1 つの更新式を多数の初期状態から一斉に動かします。各点は振り子で、横軸が角度、縦軸が速度です。全体でパッチを作ります。</translation>
    </message>
    <message>
        <source>That was {particles:n} pendulums a pane. Explicit Euler has swollen the patch to **{area1} times** its area.
Symplectic Euler has only bent it.</source>
        <translation>各ペインの振り子は {particles:n} 個でした。陽的オイラー法はパッチの面積を **{area1} 倍**に広げました。半陰的オイラー法は曲げただけです。</translation>
    </message>
    <message>
        <source>Stay with symplectic Euler. Wide swings take longer than narrow ones, so the patch will wind into a spiral.</source>
        <translation>半陰的オイラー法で続けます。振れが大きいほど周期が長いので、パッチは渦を巻いていきます。</translation>
    </message>
    <message>
        <source>What happens to its area?</source>
        <translation>面積はどうなりますか？</translation>
    </message>
    <message>
        <source>The patch is now a long, thin thread, yet it still has **{area1:%}** of its first area. The true motion keeps area too.</source>
        <translation>パッチは細長い糸になりましたが、面積は最初の **{area1:%}** のままです。真の運動も面積を保ちます。</translation>
    </message>
    <message>
        <source>It grows as the patch spreads.</source>
        <translation>広がるにつれて増える。</translation>
    </message>
    <message>
        <source>It reaches further, but the gaps between the turns are empty.</source>
        <translation>遠くまで届きますが、渦のすき間は空です。</translation>
    </message>
    <message>
        <source>The patch gets thinner exactly as fast as it gets longer.</source>
        <translation>長くなるのとちょうど同じ割合で細くなります。</translation>
    </message>
    <message>
        <source>It thins, but lengthens to match. Shrinking would take drag.</source>
        <translation>細くなる分、長くなります。面積が減るには抵抗が必要です。</translation>
    </message>
    <message>
        <source>A planet&apos;s ring. A particle counts as **escaped** while it is over twice as far out as it began.</source>
        <translation>惑星の環です。最初の 2 倍より遠くにある粒子を**脱出**とみなします。</translation>
    </message>
    <message>
        <source>How much of the ring will explicit Euler lose?</source>
        <translation>陽的オイラー法は環をどれだけ失いますか？</translation>
    </message>
    <message>
        <source>Of {particles:n} particles, explicit Euler has lost **{escaped1:%}**. Symplectic Euler, with the same step and cost, has lost {escaped2:%}.</source>
        <translation>{particles:n} 個のうち、陽的オイラー法は **{escaped1:%}** を失いました。刻み幅もコストも同じ半陰的オイラー法は {escaped2:%} です。</translation>
    </message>
    <message>
        <source>None: the errors average out.</source>
        <translation>誤差が相殺され、失わない。</translation>
    </message>
    <message>
        <source>Only errors of both signs cancel. Here every particle errs outward.</source>
        <translation>相殺されるのは正負の誤差だけです。ここではどの粒子も外へずれます。</translation>
    </message>
    <message>
        <source>A few from the outer edge.</source>
        <translation>外縁の少しだけ。</translation>
    </message>
    <message>
        <source>Every particle gains energy, wherever it starts. The whole ring moves out.</source>
        <translation>どこから出発しても粒子はエネルギーを得ます。環全体が広がります。</translation>
    </message>
    <message>
        <source>Practically all of it.</source>
        <translation>ほぼすべて。</translation>
    </message>
    <message>
        <source>More particles do not dilute a bias. They all share it.</source>
        <translation>粒子を増やしても偏りは薄まりません。全粒子に共通です。</translation>
    </message>
    <message>
        <source>A game&apos;s fountain: gravity, a little drag and a floor. The same two methods drive it. Can you tell them apart?</source>
        <translation>ゲームの噴水です。重力、少しの抵抗、床があります。同じ 2 つの解法で動かします。見分けられますか？</translation>
    </message>
    <message>
        <source>Their mean energies differ by only {abs(mean_energy1/mean_energy2 - 1):%}. These drops do not swing or orbit, and each
soon dies, so errors have little time to grow.</source>
        <translation>平均エネルギーの差はわずか {abs(mean_energy1/mean_energy2 - 1):%} です。水滴は振動も周回もせず、すぐ消えるので、誤差が育つ時間がありません。</translation>
    </message>
    <message>
        <source>Now the game hangs, and hands the physics **one huge step** to make up the time. We watch from far away.</source>
        <translation>ここでゲームが固まり、遅れを取り戻そうと物理計算に**巨大ステップ**を 1 回渡します。遠くから眺めましょう。</translation>
    </message>
    <message>
        <source>The step ended deep underground, and the bounce threw the fountain skyward. The marked drop should be on the floor. It is **{y1:n} m** up.</source>
        <translation>ステップは地下深くで終わり、跳ね返りで噴水が空へ飛びました。印の水滴は床にあるはずが、高さ **{y1:n} m** にあります。</translation>
    </message>
    <message>
        <source>A common guard is a **speed cap**: no particle may exceed {speed_cap} m/s. Here comes the same huge step.</source>
        <translation>よくある対策は**速度制限**です。どの粒子も {speed_cap} m/s を超えられません。同じ巨大ステップが来ます。</translation>
    </message>
    <message>
        <source>Does the cap save the fountain?</source>
        <translation>速度制限で噴水は救えますか？</translation>
    </message>
    <message>
        <source>The top speed is only {top_speed1:n} m/s, yet the marked drop is **{y1:n} m** up. A capped speed times a huge step is still a huge jump.</source>
        <translation>最高速度はわずか {top_speed1:n} m/s なのに、印の水滴は高さ **{y1:n} m** です。速さを抑えても、巨大な刻み幅を掛ければ大きく飛びます。</translation>
    </message>
    <message>
        <source>No: the drops still end up far off.</source>
        <translation>いいえ。やはり遠くへ飛ぶ。</translation>
    </message>
    <message>
        <source>The cap limits `v`, but the jump is `v*h`.</source>
        <translation>制限されるのは `v` ですが、移動量は `v*h` です。</translation>
    </message>
    <message>
        <source>Yes: nothing can go too fast.</source>
        <translation>はい。速くなりすぎないから。</translation>
    </message>
    <message>
        <source>Nothing does. But the jump is `v*h`, and nothing limits `h`.</source>
        <translation>速さはそうです。でも移動量は `v*h` で、`h` は無制限です。</translation>
    </message>
    <message>
        <source>Limit the step, not just the speed, and choose a method whose errors do not pile up. Try a what-if: can substeps save the left ring, or only delay its end?</source>
        <translation>速さだけでなく刻み幅も制限し、誤差が蓄積しない解法を選びましょう。サブステップは左の環を救えるでしょうか、崩壊を遅らせるだけでしょうか？試してみましょう。</translation>
    </message>
    <message>
        <source>**More particles never average a method&apos;s bias away. They only make it visible.**</source>
        <translation>**粒子を増やしても、解法の偏りは平均されて消えはしません。見えやすくなるだけです**。</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>滑り</translation>
    </message>
    <message>
        <source>Störmer</source>
        <translation>Störmer 法</translation>
    </message>
    <message>
        <source>The Verlet of game programmers: the next position comes from this one and the one before. The velocity is worked out afterwards.</source>
        <translation>ゲームプログラマーの言う Verlet 法。次の位置を現在と一つ前の位置から求め、速度はその後で計算します。</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation>リープフロッグ法</translation>
    </message>
    <message>
        <source>The velocity u runs half a step ahead of the position, and each leaps over the other. v is u brought back to the time of x.</source>
        <translation>速度 u は位置より半ステップ先にあり、互いを跳び越えて進みます。v は u を x と同じ時刻に戻したものです。</translation>
    </message>
    <message>
        <source>Beeman</source>
        <translation>Beeman 法</translation>
    </message>
    <message>
        <source>It remembers the force of the step before. Its positions are Verlet&apos;s, and its velocities keep the energy closer.</source>
        <translation>前のステップの力を記憶します。位置は Verlet 法と同じで、速度はエネルギーをより正確に保ちます。</translation>
    </message>
    <message>
        <source>Heun</source>
        <translation>Heun 法</translation>
    </message>
    <message>
        <source>An Euler step gives a second slope at the end of the step, and the step is taken again with the mean of the two.</source>
        <translation>Euler 法の 1 ステップで終点の傾きを求め、二つの傾きの平均でステップを進め直します。</translation>
    </message>
    <message>
        <source>Adams-Bashforth 2</source>
        <translation>2 段 Adams-Bashforth 法</translation>
    </message>
    <message>
        <source>It extends the line through this slope and the one before to the middle of the step: second order for one force a step.</source>
        <translation>現在と一つ前の傾きを結ぶ直線をステップの中央まで延ばします。力の計算は 1 回で 2 次精度です。</translation>
    </message>
    <message>
        <source>Four Verlets</source>
        <translation>四つの Verlet 法</translation>
    </message>
    <message>
        <source>Four different rules go by the name of Verlet, or are its close kin. Their lines look nothing alike.</source>
        <translation>Verlet 法やその仲間と呼ばれるルールは四つあります。見た目はまったく違います。</translation>
    </message>
    <message>
        <source>Where are the four bodies after {frame:n} steps?</source>
        <translation>{frame:n} ステップ後、四つの物体はどこにあるでしょうか。</translation>
    </message>
    <message>
        <source>Each somewhere else.</source>
        <translation>それぞれ別の場所。</translation>
    </message>
    <message>
        <source>A little algebra turns each rule into the others.</source>
        <translation>少し式を変形すれば、どのルールもほかのルールになります。</translation>
    </message>
    <message>
        <source>All on the true motion.</source>
        <translation>すべて真の運動の上。</translation>
    </message>
    <message>
        <source>They agree with each other, but all run ahead of the ghost.</source>
        <translation>互いには一致しますが、どれもゴーストより先に進みます。</translation>
    </message>
    <message>
        <source>All in one place, off the true motion.</source>
        <translation>すべて同じ場所で、真の運動からはずれる。</translation>
    </message>
    <message>
        <source>They even share their error.</source>
        <translation>誤差まで同じです。</translation>
    </message>
    <message>
        <source>A `keep` line is **memory**: it is set once, and then carried from step to step. Störmer keeps the position before. Leapfrog keeps u, the velocity half a step ahead.</source>
        <translation>`keep` の行は**記憶**です。最初に一度設定され、ステップごとに引き継がれます。Störmer 法は一つ前の位置を、リープフロッグ法は半ステップ先の速度 u を保持します。</translation>
    </message>
    <message>
        <source>Either one says how far the next step goes, so both land on the same x.</source>
        <translation>どちらも次のステップで進む距離を決めるので、同じ x に着きます。</translation>
    </message>
    <message>
        <source>Many programs keep only u, and call it v. The pane on the right does that. Its positions are still the same.</source>
        <translation>多くのプログラムは u だけを保持し、それを v と呼びます。右のペインがそうです。位置は同じままです。</translation>
    </message>
    <message>
        <source>What does its energy chart show?</source>
        <translation>エネルギーのグラフはどうなるでしょうか。</translation>
    </message>
    <message>
        <source>It **seems** to wobble by {max_energy_error_size2:%}, against {max_energy_error_size1:%}. The motion is the same: the energy mixes an x and a v from different moments.</source>
        <translation>{max_energy_error_size1:%} に対して {max_energy_error_size2:%} も揺れるように**見えます**。運動は同じです。別々の時刻の x と v からエネルギーを計算しているだけです。</translation>
    </message>
    <message>
        <source>The same curve.</source>
        <translation>同じ曲線。</translation>
    </message>
    <message>
        <source>Energy needs v too, and u belongs to a later moment.</source>
        <translation>エネルギーには v も必要で、u は少し後の時刻の値です。</translation>
    </message>
    <message>
        <source>A much larger wobble.</source>
        <translation>ずっと大きな揺れ。</translation>
    </message>
    <message>
        <source>Half a step&apos;s change in v is an error of first order in h.</source>
        <translation>半ステップ分の v の変化は、h について 1 次の誤差です。</translation>
    </message>
    <message>
        <source>A steady climb.</source>
        <translation>増え続ける。</translation>
    </message>
    <message>
        <source>The swings do not grow, so the energy cannot.</source>
        <translation>振れ幅は増えないので、エネルギーも増えません。</translation>
    </message>
    <message>
        <source>Leapfrog, showing u</source>
        <translation>リープフロッグ法(u を表示)</translation>
    </message>
    <message>
        <source>Do the two still move alike?</source>
        <translation>二つは同じように動くでしょうか。</translation>
    </message>
    <message>
        <source>Yes: they are one method.</source>
        <translation>はい。同じ手法だから。</translation>
    </message>
    <message>
        <source>The algebra that makes them one needs every step to have the same h.</source>
        <translation>二つが同じになるのは、どのステップも h が同じときだけです。</translation>
    </message>
    <message>
        <source>Its memory is a distance, which means nothing without its h. Verlet&apos;s v is a rate.</source>
        <translation>記憶しているのは距離で、h がなければ意味を持ちません。Verlet 法の v は変化率です。</translation>
    </message>
    <message>
        <source>The energy now stays within {max_energy_error_size2:%}. A method that remembers needs steps of one length, or has to allow for the change.</source>
        <translation>エネルギーの誤差は {max_energy_error_size2:%} 以内に収まります。記憶を持つ手法には、同じ長さのステップか、長さの変化への補正が必要です。</translation>
    </message>
    <message>
        <source>Variable step</source>
        <translation>可変ステップ</translation>
    </message>
    <message>
        <source>Fixed step</source>
        <translation>固定ステップ</translation>
    </message>
    <message>
        <source>They have **the same positions**, up to round-off: one method, written four ways. Only Beeman reports another v, and so another energy.</source>
        <translation>丸め誤差を除けば**位置はすべて同じ**で、一つの手法を四通りに書いたものです。Beeman 法だけは v が違うため、エネルギーも違います。</translation>
    </message>
    <message>
        <source>No: Störmer swings wider.</source>
        <translation>いいえ。Störmer 法の振れが大きくなる。</translation>
    </message>
    <message>
        <source>Now each step is as long as the last frame took, and one frame is late. Störmer&apos;s line is `x = 2*x - before + a*h*h`.</source>
        <translation>今度は各ステップの長さを直前のフレームの時間にし、一つのフレームを遅らせます。Störmer 法の式は `x = 2*x - before + a*h*h` です。</translation>
    </message>
    <message>
        <source>Störmer is left with **{energy2/start_energy:2} times** the energy. The long step adds a large a·h² to x − before, and every short step then repeats that distance.</source>
        <translation>Störmer 法のエネルギーは **{energy2/start_energy:2} 倍**になります。長いステップで x − before に大きな a·h² が加わり、その後の短いステップでもその距離を繰り返すからです。</translation>
    </message>
    <message>
        <source>The cure is a **fixed step**. The late frame then takes several ordinary steps.</source>
        <translation>対策は**固定ステップ**です。遅れたフレームでは、通常のステップを何回か進めます。</translation>
    </message>
    <message>
        <source>Explicit Euler gains energy at every step. The other two do not.</source>
        <translation>陽的オイラー法は毎ステップでエネルギーを得ます。他の2つは得ません。</translation>
    </message>
    <message>
        <source>Explicit Euler decays too, but at about half the true rate.</source>
        <translation>陽的オイラー法も減衰しますが、真の速さの約半分です。</translation>
    </message>
    <message>
        <source>Explicit Euler spirals outward. The other two keep close to the circle.</source>
        <translation>陽的オイラー法は外へらせんを描きます。他の2つは円の近くにとどまります。</translation>
    </message>
    <message>
        <source>Symplectic Euler and Verlet keep the orbit&apos;s size, but it slowly turns.</source>
        <translation>半陰的オイラー法とベルレ法は軌道の大きさを保ちますが、軌道はゆっくり回ります。</translation>
    </message>
    <message>
        <source>More substeps slow explicit Euler&apos;s growth, and never stop it.</source>
        <translation>サブステップを増やすと陽的オイラー法の増大は遅くなりますが、止まりません。</translation>
    </message>
    <message>
        <source>More substeps narrow the band that symplectic Euler&apos;s energy stays in.</source>
        <translation>サブステップを増やすと、エネルギーが収まる帯が狭くなります。</translation>
    </message>
    <message>
        <source>Explicit Euler swings ever higher, and at last goes over the top.</source>
        <translation>陽的オイラー法は振れが大きくなり続け、ついに頂点を越えます。</translation>
    </message>
    <message>
        <source>The ball cannot cross the hump, until explicit Euler lends it energy.</source>
        <translation>陽的オイラー法がエネルギーを与えるまで、球は山を越えられません。</translation>
    </message>
    <message>
        <source>Explicit Euler cancels a third of the drag, and overshoots.</source>
        <translation>陽的オイラー法は抵抗の3分の1を打ち消し、振れすぎます。</translation>
    </message>
    <message>
        <source>A star in a galaxy. With a little more energy, it can escape.</source>
        <translation>銀河の中の星です。エネルギーが少し増えると脱出できます。</translation>
    </message>
    <message>
        <source>Explicit Euler swells the patch. The other two keep its area.</source>
        <translation>陽的オイラー法は領域を膨らませます。他の2つは面積を保ちます。</translation>
    </message>
    <message>
        <source>The patch winds into a spiral. The symplectic methods keep its area.</source>
        <translation>領域はらせん状に巻かれます。シンプレクティック法は面積を保ちます。</translation>
    </message>
    <message>
        <source>Explicit Euler loses the whole ring within twenty seconds.</source>
        <translation>陽的オイラー法は20秒以内に環をすべて失います。</translation>
    </message>
    <message>
        <source>Drag turns the view, and H takes one huge step.</source>
        <translation>ドラッグで視点が回り、Hで巨大な1ステップを進めます。</translation>
    </message>
    <message>
        <source>A variable step gives each display its own physics.</source>
        <translation>可変ステップでは、ディスプレイごとに物理が変わります。</translation>
    </message>
    <message>
        <source>Without a cap, each frame owes more steps than the last.</source>
        <translation>上限がないと、フレームごとに必要なステップが増え続けます。</translation>
    </message>
    <message>
        <source>A loop that keeps its backlog races to catch up.</source>
        <translation>遅れを持ち越すループは、追いつこうとして早送りになります。</translation>
    </message>
    <message>
        <source>Some frames get no step. Interpolation hides that.</source>
        <translation>ステップのないフレームがあります。補間がそれを隠します。</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>放物運動</translation>
    </message>
    <message>
        <source>With long steps, the two Eulers land on opposite sides of the true arc.</source>
        <translation>長いステップでは、2つのオイラー法が真の弧の両側にずれます。</translation>
    </message>
    <message>
        <source>Charge in a magnetic field</source>
        <translation>磁場の中の電荷</translation>
    </message>
    <message>
        <source>The force depends on velocity alone, and both Eulers spiral outward.</source>
        <translation>力は速度だけで決まり、どちらのオイラー法も外へらせんを描きます。</translation>
    </message>
    <message>
        <source>A camera that follows</source>
        <translation>追いかけるカメラ</translation>
    </message>
    <message>
        <source>A spring chases a runner. On a slow display, a variable step makes it shake.</source>
        <translation>ばねが走者を追います。遅いディスプレイでは、可変ステップのせいで震えます。</translation>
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
        <translation>12 Hz、固定ステップ</translation>
    </message>
    <message>
        <source>Damping in every frame</source>
        <translation>フレームごとの減衰</translation>
    </message>
    <message>
        <source>v *= 0.98 in every frame damps a fast display far more than a slow one.</source>
        <translation>毎フレーム v *= 0.98 とすると、速いディスプレイほど強く減衰します。</translation>
    </message>
    <message>
        <source>v *= 0.98 at 30 Hz</source>
        <translation>30 Hz で v *= 0.98</translation>
    </message>
    <message>
        <source>v *= 0.98 at 60 Hz</source>
        <translation>60 Hz で v *= 0.98</translation>
    </message>
    <message>
        <source>v *= 0.98 at 144 Hz</source>
        <translation>144 Hz で v *= 0.98</translation>
    </message>
    <message>
        <source>Swap two lines of code, and a spring explodes.</source>
        <translation>2行を入れ替えると、ばねが発散します。</translation>
    </message>
    <message>
        <source>A simulation jumps through time in **steps**, here of length h = {h2}. The pane&apos;s three lines make one step: find the
acceleration `a`, update the velocity `v`, update the position `x`. Each click takes a step.</source>
        <translation>シミュレーションは時間を**ステップ**ごとに進めます。刻み幅は h = {h2} です。ペインの 3 行が 1 ステップで、加速度 `a` を求め、速度 `v`、位置 `x` の順に更新します。クリックごとに1ステップ進みます。</translation>
    </message>
    <message>
        <source>Those were {frame - 100:n} steps. The lines are the whole program.</source>
        <translation>これで {frame - 100:n} ステップです。この数行がプログラムのすべてです。</translation>
    </message>
    <message>
        <source>On the left, `x` moves with the *old* velocity: this is **explicit Euler**. On the right, it moves with the *new* one:
**symplectic Euler**, also called Euler-Cromer or semi-implicit Euler. Let them run on.</source>
        <translation>左では `x` が「古い」速度で動きます。これが**陽的オイラー法**です。右では「新しい」速度で動きます。**半陰的オイラー法**で、半陰的オイラー法、オイラー・クローマー法とも呼ばれます。続きを見ましょう。</translation>
    </message>
    <message>
        <source>Rule A</source>
        <translation>規則 A</translation>
    </message>
    <message>
        <source>Rule B</source>
        <translation>規則 B</translation>
    </message>
    <message>
        <source>Do the computer&apos;s arithmetic for one step, line by line.</source>
        <translation>1ステップの計算を、1行ずつ手で行います。</translation>
    </message>
    <message>
        <source>The next step starts from there, error and all: x = {x1} on the left, {x2} on the right, and v = {v1}. Work it out,
then click on to check each line.</source>
        <translation>次のステップは、誤差を抱えたままそこから始まります。左は x = {x1}、右は {x2}、v = {v1} です。計算してから、先へ進めて1行ずつ確かめましょう。</translation>
    </message>
    <message>
        <source>A right triangle shows where the extra energy comes from.</source>
        <translation>余分なエネルギーの出どころを、直角三角形が示します。</translation>
    </message>
    <message>
        <source>tangent</source>
        <translation>接線</translation>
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
        <translation>新しい半径</translation>
    </message>
    <message>
        <source>Not the energy, but the area of a cat.</source>
        <translation>保たれるのはエネルギーではなく、猫の面積です。</translation>
    </message>
    <message>
        <source>Smaller steps rescue one method, and only delay the other.</source>
        <translation>短いステップは一方の方法を救い、もう一方は遅らせるだけです。</translation>
    </message>
    <message>
        <source>An orbit can keep its size, and still turn and run late.</source>
        <translation>軌道は大きさを保っても、回転し、遅れることがあります。</translation>
    </message>
    <message>
        <source>What will explicit Euler do with it?</source>
        <translation>陽的オイラー法では、惑星はどうなるでしょう？</translation>
    </message>
    <message>
        <source>It spirals out to **{amplitude1/true_amplitude} times** the radius. Symplectic Euler stays within
{max(max_amplitude2 - 1, 1 - min_amplitude2):%} of the circle.</source>
        <translation>らせん状に広がり、半径は **{amplitude1/true_amplitude} 倍**になります。半陰的オイラー法は、円からのずれが {max(max_amplitude2 - 1, 1 - min_amplitude2):%} 以内です。</translation>
    </message>
    <message>
        <source>Which method gives the most accuracy for the work?</source>
        <translation>同じ計算量で最も正確なのは、どの方法でしょう。</translation>
    </message>
    <message>
        <source>Every method here has a step that is too long for it.</source>
        <translation>ここにあるどの方法にも、長すぎるステップがあります。</translation>
    </message>
    <message>
        <source>A true swing takes only {period/h1:2} steps. The simulated one is faster still, and repeats every {pi/asin(sqrt(k/mass)*h1/2):2}. It is jagged, yet both methods stay bounded.</source>
        <translation>真の振動は1周期がわずか {period/h1:2} ステップです。シミュレーションはさらに速く、{pi/asin(sqrt(k/mass)*h1/2):2} ステップごとに繰り返します。ぎざぎざですが、どちらの方法も有界のままです。</translation>
    </message>
    <message>
        <source>Why a game&apos;s physics should not depend on its display.</source>
        <translation>ゲームの物理がディスプレイに依存してはいけない理由です。</translation>
    </message>
    <message>
        <source>More particles never average a method&apos;s bias away.</source>
        <translation>粒子を増やしても、方法の偏りは平均で消えません。</translation>
    </message>
    <message>
        <source>Four rules share their positions, until a frame is late.</source>
        <translation>フレームが遅れるまで、4つの規則は同じ位置を取ります。</translation>
    </message>
    <message>
        <source>Implicit Euler</source>
        <translation>陰的オイラー法</translation>
    </message>
    <message>
        <source>The step uses the slope at its own end, and so is an equation to solve. No step is too long for it, but it drains every swing.</source>
        <translation>ステップの終点での傾きを使うので、方程式を解くことになります。どんなに長いステップでも発散しませんが、振動は必ず減衰します。</translation>
    </message>
    <message>
        <source>Implicit midpoint</source>
        <translation>陰的中点法</translation>
    </message>
    <message>
        <source>The step uses the slope halfway along itself. It holds a spring at any step, and keeps that spring&apos;s energy exactly.</source>
        <translation>ステップの中点での傾きを使います。どんなステップでもばねを保ち、そのエネルギーを厳密に保存します。</translation>
    </message>
    <message>
        <source>Trapezoid</source>
        <translation>台形法</translation>
    </message>
    <message>
        <source>The step uses the mean of the slopes at its two ends. It holds at any step, but a fast decay then flips sign instead of dying.</source>
        <translation>ステップ両端の傾きの平均を使います。どんなステップでも発散しませんが、速い減衰は消えずに符号を変え続けます。</translation>
    </message>
    <message>
        <source>BDF2</source>
        <translation>BDF2</translation>
    </message>
    <message>
        <source>The slope at the end of the step is that of a parabola through the last three states: second order, and fast decays die at once.</source>
        <translation>ステップ終点の傾きを、直近3つの状態を通る放物線の傾きに合わせます。2次精度で、速い減衰はすぐに消えます。</translation>
    </message>
    <message>
        <source>Dormand-Prince</source>
        <translation>ドルマン・プリンス法</translation>
    </message>
    <message>
        <source>Seven slopes give two answers, of fifth and fourth order. Their difference estimates the error, so that a tolerance can choose the step.</source>
        <translation>7つの傾きから5次と4次の2つの答えを得ます。その差が誤差の見積もりになり、許容誤差からステップを選べます。</translation>
    </message>
    <message>
        <source>Double pendulum</source>
        <translation>二重振り子</translation>
    </message>
    <message>
        <source>Your own equations</source>
        <translation>自分の方程式</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Predator and prey</source>
        <translation>捕食者と被食者</translation>
    </message>
    <message>
        <source>The true cycle closes. One Euler spirals out, and the other in.</source>
        <translation>真の周期軌道は閉じます。一方のオイラー法は外へ、もう一方は内へ渦を巻きます。</translation>
    </message>
    <message>
        <source>Lorenz</source>
        <translation>ローレンツ</translation>
    </message>
    <message>
        <source>Two starts a millionth apart. The gap grows exponentially.</source>
        <translation>100万分の1だけ違う2つの初期値。差は指数関数的に広がります。</translation>
    </message>
    <message>
        <source>Lorenz swarm</source>
        <translation>ローレンツの粒子群</translation>
    </message>
    <message>
        <source>A speck of starts is stretched and folded until it covers the attractor.</source>
        <translation>小さな初期値の塊が引き伸ばされ折りたたまれて、アトラクター全体を覆います。</translation>
    </message>
    <message>
        <source>Van der Pol</source>
        <translation>ファン・デル・ポール</translation>
    </message>
    <message>
        <source>Raise mu. Only the implicit method can keep its steps long.</source>
        <translation>mu を大きくしてみましょう。長いステップを保てるのは陰的な方法だけです。</translation>
    </message>
    <message>
        <source>Stiff decay</source>
        <translation>硬い減衰</translation>
    </message>
    <message>
        <source>The true motion is smooth, but a fast decay limits the explicit step.</source>
        <translation>真の運動はなめらかですが、速い減衰が陽的な方法のステップを制限します。</translation>
    </message>
    <message>
        <source>The same method twice, a millionth of a radian apart, and a rougher one.</source>
        <translation>100万分の1ラジアンだけ違う同じ方法2つと、より粗い方法1つ。</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>Steps crowd where the orbit bends. Shift+Right takes one.</source>
        <translation>軌道が曲がるところにステップが集まります。Shift+→ で1ステップ進みます。</translation>
    </message>
    <message>
        <source>Ball in a box</source>
        <translation>箱の中のボール</translation>
    </message>
    <message>
        <source>A step that ends beyond a thin wall never meets it. A swept step does.</source>
        <translation>薄い壁の向こうで終わるステップは壁に気づきません。スイープしたステップは気づきます。</translation>
    </message>
    <message>
        <source>Strange attractor</source>
        <translation>ストレンジアトラクター</translation>
    </message>
    <message>
        <source>Stable is not right</source>
        <translation>安定でも正しいとは限らない</translation>
    </message>
    <message>
        <source>Implicit Euler never explodes. It drains the spring instead.</source>
        <translation>陰的オイラー法は決して発散しません。その代わり、ばねを止めてしまいます。</translation>
    </message>
    <message>
        <source>Explicit Euler uses the slope at the start of the step. An **implicit** method uses the slope where the step ends.</source>
        <translation>陽的オイラー法はステップの始点の傾きを使います。**陰的**な方法は、ステップの終点の傾きを使います。</translation>
    </message>
    <message>
        <source>What does implicit Euler do to the energy?</source>
        <translation>陰的オイラー法ではエネルギーはどうなるでしょう？</translation>
    </message>
    <message>
        <source>Each step divides the energy by 1 + h². Only **{energy2/start_energy:%}** is left, although this spring has no friction.</source>
        <translation>1ステップごとにエネルギーは 1 + h² で割られます。摩擦のないばねなのに、残りは **{energy2/start_energy:%}** だけです。</translation>
    </message>
    <message>
        <source>It grows.</source>
        <translation>増える。</translation>
    </message>
    <message>
        <source>It drains away.</source>
        <translation>減っていく。</translation>
    </message>
    <message>
        <source>Each round about doubles the correct digits. This step costs {cost1:n} evaluations of the force, and their derivatives too.</source>
        <translation>反復のたびに正しい桁数がほぼ2倍になります。このステップには力の評価が {cost1:n} 回と、その微分が必要です。</translation>
    </message>
    <message>
        <source>Why pay that? Here the step is h = {h1}, a third of a whole swing.</source>
        <translation>なぜその代償を払うのでしょう？ ここではステップが h = {h1}、1周期の3分の1です。</translation>
    </message>
    <message>
        <source>Which pane follows the true motion?</source>
        <translation>真の運動に従うのはどちらのペインでしょう？</translation>
    </message>
    <message>
        <source>Verlet explodes. Implicit Euler is **stable** at any step, but its spring has stopped, and the true one has not.</source>
        <translation>ベルレ法は発散します。陰的オイラー法はどんなステップでも**安定**ですが、本当は動き続けるはずのばねが止まっています。</translation>
    </message>
    <message>
        <source>Verlet.</source>
        <translation>ベルレ法。</translation>
    </message>
    <message>
        <source>Implicit Euler.</source>
        <translation>陰的オイラー法。</translation>
    </message>
    <message>
        <source>The **implicit midpoint** rule takes the slope halfway along the step. It keeps this spring&apos;s energy exactly, at any step.</source>
        <translation>**陰的中点法**はステップの中点で傾きを取ります。どんなステップでも、このばねのエネルギーを厳密に保存します。</translation>
    </message>
    <message>
        <source>Is its body then in the right place?</source>
        <translation>では、物体は正しい位置にあるでしょうか？</translation>
    </message>
    <message>
        <source>The swing has the right size, and lags by **{-phase_error2:2} radians**: the body is on the wrong side.</source>
        <translation>振幅は正しいものの **{-phase_error2:2} ラジアン**遅れていて、物体は反対側にあります。</translation>
    </message>
    <message>
        <source>Yes.</source>
        <translation>はい。</translation>
    </message>
    <message>
        <source>No, it falls behind.</source>
        <translation>いいえ、遅れる。</translation>
    </message>
    <message>
        <source>No, it runs ahead.</source>
        <translation>いいえ、先に進む。</translation>
    </message>
    <message>
        <source>**Stable means that nothing explodes. It does not mean that the answer is right.** Only a step that is short beside the motion gives that.</source>
        <translation>**安定とは発散しないことであって、答えが正しいことではありません。** 正しさは、運動に比べて短いステップからしか得られません。</translation>
    </message>
    <message>
        <source>Stiff equations</source>
        <translation>硬い方程式</translation>
    </message>
    <message>
        <source>A decay that is long over still limits an explicit step.</source>
        <translation>とうに終わった減衰が、なお陽的なステップを制限します。</translation>
    </message>
    <message>
        <source>In y′ = −k (y − cos t), y chases the cosine, and any gap decays at the rate k = {k}. Soon y is a slow, smooth curve.</source>
        <translation>y′ = −k (y − cos t) では y が余弦を追いかけ、差は速さ k = {k} で減衰します。y はすぐに、ゆっくりとしたなめらかな曲線になります。</translation>
    </message>
    <message>
        <source>Is h = {h1} short enough to follow it?</source>
        <translation>h = {h1} は、それを追うのに十分短いでしょうか？</translation>
    </message>
    <message>
        <source>Explicit Euler overshoots the curve, further each time. A problem whose step is limited by a fast decay, and not by the motion, is called **stiff**.</source>
        <translation>陽的オイラー法は曲線を行き過ぎ、そのたびに大きく外れます。運動ではなく速い減衰がステップを制限する問題を**硬い**といいます。</translation>
    </message>
    <message>
        <source>For both methods.</source>
        <translation>どちらの方法でも十分。</translation>
    </message>
    <message>
        <source>Only for implicit Euler.</source>
        <translation>陰的オイラー法でだけ十分。</translation>
    </message>
    <message>
        <source>For neither.</source>
        <translation>どちらでも不十分。</translation>
    </message>
    <message>
        <source>A gap that changes at the rate λ is multiplied in each step by a factor that depends only on hλ. Where the factor is below 1, in blue, is the method&apos;s **stability region**.</source>
        <translation>速さ λ で変化する差は、1ステップごとに hλ だけで決まる倍率を掛けられます。倍率が1未満になる青い部分が、その方法の**安定領域**です。</translation>
    </message>
    <message>
        <source>The marker is this problem, at hλ = {-k*h1}: just outside explicit Euler&apos;s disc. Implicit Euler&apos;s region holds every decay.</source>
        <translation>マーカーがこの問題で、hλ = {-k*h1} は陽的オイラー法の円のすぐ外です。陰的オイラー法の領域はあらゆる減衰を含みます。</translation>
    </message>
    <message>
        <source>Now k = {k}, and each pane chooses its own steps for the same accuracy. Dormand-Prince is explicit and of fifth order. Implicit Euler is only of first.</source>
        <translation>今度は k = {k} で、各ペインが同じ精度になるようステップを選びます。ドルマン・プリンス法は陽的で5次、陰的オイラー法は1次にすぎません。</translation>
    </message>
    <message>
        <source>Which needs fewer steps?</source>
        <translation>ステップ数が少ないのはどちらでしょう？</translation>
    </message>
    <message>
        <source>Dormand-Prince takes **{steps1:n} steps**, and implicit Euler **{steps2:n}**. Stability holds the explicit step near 3.3/k, however smooth the curve is.</source>
        <translation>ドルマン・プリンス法は **{steps1:n} ステップ**、陰的オイラー法は **{steps2:n} ステップ**です。曲線がどれほど滑らかでも、安定性のために陽的なステップは 3.3/k 付近にとどまります。</translation>
    </message>
    <message>
        <source>Dormand-Prince.</source>
        <translation>ドルマン・プリンス法。</translation>
    </message>
    <message>
        <source>The trapezoid rule and BDF2 are both implicit, of second order, and stable at any step. Here hλ = {-k*h1}.</source>
        <translation>台形法と BDF2 はどちらも陰的で2次、どんなステップでも安定です。ここでは hλ = {-k*h1} です。</translation>
    </message>
    <message>
        <source>Do both settle on the curve?</source>
        <translation>どちらも曲線の上に落ち着くでしょうか？</translation>
    </message>
    <message>
        <source>The trapezoid rule flips the gap&apos;s sign and hardly shrinks it. **A stiff problem needs a method that also kills its fast decays.**</source>
        <translation>台形法は差の符号を反転させるだけで、ほとんど縮めません。**硬い問題には、速い減衰をきちんと消す方法が必要です。**</translation>
    </message>
    <message>
        <source>The trapezoid rule zigzags.</source>
        <translation>台形法がジグザグになる。</translation>
    </message>
    <message>
        <source>BDF2 zigzags.</source>
        <translation>BDF2 がジグザグになる。</translation>
    </message>
    <message>
        <source>The comet and the adaptive step</source>
        <translation>彗星と適応ステップ</translation>
    </message>
    <message>
        <source>Short steps only where they are needed, and what that costs Verlet.</source>
        <translation>必要なところだけ短いステップを。そしてベルレ法が払う代償。</translation>
    </message>
    <message>
        <source>A comet crawls when it is far from the star, and whips round it. Runge-Kutta 4 takes equal steps of h = {h1}.</source>
        <translation>彗星は星から遠いとゆっくり進み、近くでは一瞬で回り込みます。4次ルンゲ・クッタ法は h = {h1} の等間隔で進みます。</translation>
    </message>
    <message>
        <source>Runge-Kutta 4 is very accurate. How large is its energy error just after the first pass?</source>
        <translation>4次ルンゲ・クッタ法はとても高精度です。最初の最接近の直後、エネルギー誤差はどのくらいでしょう？</translation>
    </message>
    <message>
        <source>The energy error is flat, and then jumps to **{energy_error1:+%}** in the few steps of the pass.</source>
        <translation>エネルギー誤差は平らなまま続き、最接近のわずか数ステップで **{energy_error1:+%}** に跳びます。</translation>
    </message>
    <message>
        <source>Under a millionth.</source>
        <translation>100万分の1未満。</translation>
    </message>
    <message>
        <source>Up to a hundredth.</source>
        <translation>100分の1まで。</translation>
    </message>
    <message>
        <source>More than that.</source>
        <translation>それより大きい。</translation>
    </message>
    <message>
        <source>Dormand-Prince estimates each step&apos;s error. A step that exceeds the **tolerance** is rejected (×) and tried again shorter; after a good one, it tries a longer.</source>
        <translation>ドルマン・プリンス法は各ステップの誤差を見積もります。**許容誤差**を超えたステップは棄却（×）して短くやり直し、うまくいけば次は長くします。</translation>
    </message>
    <message>
        <source>Over one orbit, how does it compare?</source>
        <translation>1周で比べるとどうなるでしょう？</translation>
    </message>
    <message>
        <source>Its steps run from {min_step_size2:2} to {max_step_size2:2}. It evaluated the force **{forces2:n} times** against {forces1:n}, and its energy error is {energy_error2:+%} against {energy_error1:+%}.</source>
        <translation>ステップは {min_step_size2:2} から {max_step_size2:2} まで変わります。力の評価は {forces1:n} 回に対して **{forces2:n} 回**、エネルギー誤差は {energy_error1:+%} に対して {energy_error2:+%} です。</translation>
    </message>
    <message>
        <source>More accurate, but dearer.</source>
        <translation>高精度だが高コスト。</translation>
    </message>
    <message>
        <source>Cheaper, but less accurate.</source>
        <translation>低コストだが低精度。</translation>
    </message>
    <message>
        <source>Both cheaper and more accurate.</source>
        <translation>低コストでしかも高精度。</translation>
    </message>
    <message>
        <source>With equal steps, Verlet&apos;s energy stays in a band for ever. The right pane gives it a tolerance too, which makes each of its steps near the star more accurate.</source>
        <translation>等間隔のステップなら、ベルレ法のエネルギーはずっと一定の帯に収まります。右のペインには許容誤差も与え、星の近くの各ステップをより正確にします。</translation>
    </message>
    <message>
        <source>What does its energy do in a hundred orbits?</source>
        <translation>100周の間に、そのエネルギーはどうなるでしょう？</translation>
    </message>
    <message>
        <source>It drifts to **{energy_error2:+%}**. Verlet keeps a modified energy that depends on h, so each change of step moves to another one.</source>
        <translation>**{energy_error2:+%}** までずれていきます。ベルレ法が保存する修正エネルギーは h に依存するので、ステップを変えるたびに別の値へ移ってしまいます。</translation>
    </message>
    <message>
        <source>It stays in a narrower band.</source>
        <translation>より狭い帯に収まる。</translation>
    </message>
    <message>
        <source>It drifts out of the band.</source>
        <translation>帯の外へずれていく。</translation>
    </message>
    <message>
        <source>**A tolerance bounds the error of each step, and not of the run.** Adapt the step for a short, uneven run; keep it fixed for a long one that must keep its energy.</source>
        <translation>**許容誤差が抑えるのは各ステップの誤差で、計算全体の誤差ではありません。** 短く変化の激しい計算ではステップを適応させ、エネルギーを保ちたい長い計算では固定しましょう。</translation>
    </message>
    <message>
        <source>Chaos or error?</source>
        <translation>カオスか、誤差か</translation>
    </message>
    <message>
        <source>Two panes part ways. Is it the method, or the motion?</source>
        <translation>2つのペインが離れていきます。原因は方法でしょうか、運動でしょうか。</translation>
    </message>
    <message>
        <source>The second pane is the first again, **nudged** by a billionth. The third has another method and a longer step. The chart shows each one&apos;s **gap** from the first.</source>
        <translation>2番目のペインは、1番目を10億分の1だけ**ずらした**ものです。3番目は別の方法で、ステップも長くなっています。グラフは1番目との**差**を示します。</translation>
    </message>
    <message>
        <source>Will the nudge become visible?</source>
        <translation>ずれは目に見えるほどになるでしょうか？</translation>
    </message>
    <message>
        <source>The nudge stays tiny, at {gap2:2}. So the third pane&apos;s gap of {gap3:2} is its **method&apos;s error**, and a shorter step would cure it.</source>
        <translation>ずれは {gap2:2} と小さいままです。したがって3番目の差 {gap3:2} は**方法の誤差**で、ステップを短くすれば直ります。</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>いいえ。</translation>
    </message>
    <message>
        <source>Now the same nudge, on Lorenz&apos;s model of rising air. Both panes have the same method and the same step.</source>
        <translation>今度はローレンツの対流モデルに同じずれを与えます。どちらのペインも方法とステップは同じです。</translation>
    </message>
    <message>
        <source>On the logarithmic axis the gap climbs along a straight line: it grows tenfold in every {log(10)/gap_slope2:2} units of time. That is **chaos**.</source>
        <translation>対数軸の上で差は直線に沿って増え、時間 {log(10)/gap_slope2:2} ごとに10倍になります。これが**カオス**です。</translation>
    </message>
    <message>
        <source>Perhaps the step was too long. Both panes now take steps sixteen times shorter, which makes their error tens of thousands of times smaller.</source>
        <translation>ステップが長すぎたのかもしれません。今度はステップを16分の1にして、誤差を数万分の1にします。</translation>
    </message>
    <message>
        <source>Does that keep them together?</source>
        <translation>これで2つは一緒に動き続けるでしょうか？</translation>
    </message>
    <message>
        <source>The slope is still **{gap_slope2:2}**. It belongs to the motion, and is called its **Lyapunov exponent**.</source>
        <translation>傾きはやはり **{gap_slope2:2}** です。これは運動そのものの性質で、**リアプノフ指数**と呼ばれます。</translation>
    </message>
    <message>
        <source>Is a long chaotic run then worthless? These two methods soon disagree about a driven double well. A **Poincaré section** marks where each is, once in every period of the drive.</source>
        <translation>では、長いカオスの計算は無意味でしょうか？ 外力を受ける二重井戸で、この2つの方法はすぐに食い違います。**ポアンカレ断面**は、外力の1周期ごとにそれぞれの位置を記します。</translation>
    </message>
    <message>
        <source>Compare the two shapes. **In chaos, trust the shape of the motion and not the path. To tell chaos from error, nudge the start.**</source>
        <translation>2つの形を比べてみましょう。**カオスでは、個々の経路ではなく運動の形を信頼します。カオスと誤差を見分けるには、初期値をずらします。**</translation>
    </message>
    <message>
        <source>Tunnelling</source>
        <translation>すり抜け</translation>
    </message>
    <message>
        <source>A fast ball goes through a thin wall, unless the step is swept.</source>
        <translation>速いボールは薄い壁をすり抜けます。ステップをスイープすれば防げます。</translation>
    </message>
    <message>
        <source>Most games take a step, and then ask whether the ball is inside a wall. This wall is 0.15 thick, and the ball moves {v1*h1} in each step.</source>
        <translation>多くのゲームは、1ステップ進めてからボールが壁の中にあるかを調べます。この壁の厚さは 0.15 で、ボールは1ステップに {v1*h1} 進みます。</translation>
    </message>
    <message>
        <source>What happens at the wall?</source>
        <translation>壁のところで何が起きるでしょう？</translation>
    </message>
    <message>
        <source>No step ends inside the wall, so the ball never meets it. This is called **tunnelling**.</source>
        <translation>壁の中で終わるステップがないので、ボールは壁に気づきません。これを**すり抜け**（トンネリング）といいます。</translation>
    </message>
    <message>
        <source>It bounces.</source>
        <translation>跳ね返る。</translation>
    </message>
    <message>
        <source>It goes through.</source>
        <translation>すり抜ける。</translation>
    </message>
    <message>
        <source>A ball four times as fast, with two shorter steps. On the left it moves {abs(v1)*h1} in a step, and on the right {abs(v2)*h2}.</source>
        <translation>4倍速いボールを、2通りの短いステップで試します。1ステップに進む距離は、左が {abs(v1)*h1}、右が {abs(v2)*h2} です。</translation>
    </message>
    <message>
        <source>Which ball bounces?</source>
        <translation>跳ね返るのはどちらでしょう？</translation>
    </message>
    <message>
        <source>Only a step shorter than the wall is thick is sure to land in it. **Every step length has a ball that is too fast for it.**</source>
        <translation>確実に壁の中に入るのは、壁の厚さより短いステップだけです。**どんなステップにも、速すぎるボールがあります。**</translation>
    </message>
    <message>
        <source>Both.</source>
        <translation>両方。</translation>
    </message>
    <message>
        <source>Only the right one.</source>
        <translation>右だけ。</translation>
    </message>
    <message>
        <source>Neither of them.</source>
        <translation>どちらも跳ね返らない。</translation>
    </message>
    <message>
        <source>A **swept** step asks whether the ball crossed the wall on its way. If so, it is cut at the moment of impact, bounces, and goes on.</source>
        <translation>**スイープ**したステップは、途中で壁を横切ったかを調べます。横切っていれば衝突の瞬間でステップを切り、跳ね返らせてから続けます。</translation>
    </message>
    <message>
        <source>It bounces at any speed, just where the true ball does.</source>
        <translation>どんな速さでも、本物のボールと同じところで跳ね返ります。</translation>
    </message>
    <message>
        <source>After the step</source>
        <translation>ステップ後に判定</translation>
    </message>
    <message>
        <source>Swept</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>Nothing can tunnel through a solid floor, and this bounce is perfect. Verlet is exact in free fall, so any error comes from the contact.</source>
        <translation>厚い床はすり抜けられず、この跳ね返りは完全弾性です。ベルレ法は自由落下では厳密なので、誤差はすべて接触から生じます。</translation>
    </message>
    <message>
        <source>Which pane keeps its energy?</source>
        <translation>エネルギーを保つのはどちらのペインでしょう？</translation>
    </message>
    <message>
        <source>Mirroring lifts the ball out of the floor without slowing it, and has added **{energy_error1:%}**. The swept step keeps the energy to round-off.</source>
        <translation>折り返しは、速さを変えずにボールを床から持ち上げるので、**{energy_error1:%}** のエネルギーを加えました。スイープしたステップは丸め誤差の範囲でエネルギーを保ちます。</translation>
    </message>
    <message>
        <source>Only the swept one.</source>
        <translation>スイープしたほうだけ。</translation>
    </message>
    <message>
        <source>A real ball loses speed at each bounce. Its bounces come ever faster, and it is at rest after a finite time.</source>
        <translation>現実のボールは跳ねるたびに遅くなります。跳ね返りの間隔はどんどん短くなり、有限の時間で止まります。</translation>
    </message>
    <message>
        <source>The swept ball stops bouncing, and the other jitters for ever. **Find the moment of impact, and do not wait for the end of the step.**</source>
        <translation>スイープしたボールは跳ねるのをやめ、もう一方はいつまでも震えます。**ステップの終わりを待たず、衝突の瞬間を見つけましょう。**</translation>
    </message>
    <message>
        <source>Position-based</source>
        <translation>位置ベース法</translation>
    </message>
    <message>
        <source>Bodies move freely, links then pull them back towards their lengths, and that pull is added to the velocity. Without links it is symplectic Euler.</source>
        <translation>物体を自由に動かしてから、リンクを元の長さへ引き戻し、その分を速度に加えます。リンクがなければ半陰的オイラー法と同じです。</translation>
    </message>
    <message>
        <source>Interacting bodies</source>
        <translation>相互作用する物体</translation>
    </message>
    <message>
        <source>Outer solar system</source>
        <translation>外太陽系</translation>
    </message>
    <message>
        <source>Explicit Euler loses the planets, and implicit Euler drops them into the Sun.</source>
        <translation>陽的オイラー法は惑星を失い、陰的オイラー法は惑星を太陽に落とします。</translation>
    </message>
    <message>
        <source>years</source>
        <translation>年</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太陽</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>木星</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>土星</translation>
    </message>
    <message>
        <source>Uranus</source>
        <translation>天王星</translation>
    </message>
    <message>
        <source>Neptune</source>
        <translation>海王星</translation>
    </message>
    <message>
        <source>Pluto</source>
        <translation>冥王星</translation>
    </message>
    <message>
        <source>Sun, Earth and Moon</source>
        <translation>太陽・地球・月</translation>
    </message>
    <message>
        <source>Seen from the Earth. The month, and not the year, sets the step.</source>
        <translation>地球から見た図です。刻み幅を決めるのは1年ではなく1か月です。</translation>
    </message>
    <message>
        <source>days</source>
        <translation>日</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>地球</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <translation>8の字軌道</translation>
    </message>
    <message>
        <source>Three equal masses chase one another round one curve.</source>
        <translation>等しい3つの質量が、1本の曲線上で互いを追いかけます。</translation>
    </message>
    <message>
        <source>Pythagorean problem</source>
        <translation>ピタゴラス三体問題</translation>
    </message>
    <message>
        <source>Three bodies fall from rest. Only a step that adapts survives their close passes.</source>
        <translation>3つの物体が静止状態から落下します。接近を乗り切れるのは適応刻み幅だけです。</translation>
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
        <translation>フェルミ・パスタ・ウラム・ツィンゴウ</translation>
    </message>
    <message>
        <source>The smooth swing breaks into ripples, and near t = 10,000 it comes back.</source>
        <translation>滑らかな振動がさざ波に崩れ、t = 10,000 付近で元に戻ります。</translation>
    </message>
    <message>
        <source>Argon crystal</source>
        <translation>アルゴンの結晶</translation>
    </message>
    <message>
        <source>Seven frozen atoms. Explicit Euler melts them, even with far shorter steps.</source>
        <translation>凍った7個の原子です。陽的オイラー法は、はるかに短い刻み幅でも融かしてしまいます。</translation>
    </message>
    <message>
        <source>ps</source>
        <translation>ps</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>ロープ</translation>
    </message>
    <message>
        <source>Three ways to hold a stiff rope together, and what each costs in energy.</source>
        <translation>硬いロープを保つ3つの方法と、それぞれが失うエネルギー。</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>布</translation>
    </message>
    <message>
        <source>It falls from two pins. Look for the stretch beside them.</source>
        <translation>2本のピンから垂れ下がります。ピンのそばの伸びに注目してください。</translation>
    </message>
    <message>
        <source>Disc galaxy</source>
        <translation>円盤銀河</translation>
    </message>
    <message>
        <source>Every star pulls on every other, and arms form by themselves.</source>
        <translation>すべての星が互いに引き合い、腕がひとりでに現れます。</translation>
    </message>
    <message>
        <source>200,000 days of the solar system</source>
        <translation>太陽系の20万日</translation>
    </message>
    <message>
        <source>Which method keeps all five orbits for five centuries?</source>
        <translation>5世紀後も5つの軌道を保つのはどの方法でしょう？</translation>
    </message>
    <message>
        <source>The Sun and five outer bodies all pull on one another. Both Eulers take steps of {h1} days, some 430 in each of Jupiter&apos;s orbits.</source>
        <translation>太陽と5つの天体が互いに引き合います。2つのオイラー法の刻み幅は {h1} 日で、木星の1周につき約430ステップです。</translation>
    </message>
    <message>
        <source>After twenty years, where is Jupiter?</source>
        <translation>20年後、木星はどこにあるでしょう？</translation>
    </message>
    <message>
        <source>It should be {true_amplitude:2} AU out, where the Earth is at 1. Explicit Euler has it at **{amplitude1:2}**, and implicit Euler at **{amplitude2:2}**.</source>
        <translation>正しい距離は {true_amplitude:2} au(地球は1)です。陽的オイラー法では **{amplitude1:2}**、陰的オイラー法では **{amplitude2:2}** です。</translation>
    </message>
    <message>
        <source>On its orbit in both panes.</source>
        <translation>どちらも軌道上にある。</translation>
    </message>
    <message>
        <source>Too far out on the left, too far in on the right.</source>
        <translation>左は遠すぎ、右は近すぎる。</translation>
    </message>
    <message>
        <source>Too far out in both.</source>
        <translation>どちらも遠すぎる。</translation>
    </message>
    <message>
        <source>Now the whole run of 200,000 days, or {t/365.25:n} years.</source>
        <translation>次は20万日、つまり {t/365.25:n} 年の全体です。</translation>
    </message>
    <message>
        <source>Explicit Euler has added **{energy_error1:%}** to the energy. Implicit Euler dropped Jupiter into the Sun after {diverged2*200/365.25:n} years, and found no next step.</source>
        <translation>陽的オイラー法はエネルギーを **{energy_error1:%}** 増やしました。陰的オイラー法は {diverged2*200/365.25:n} 年で木星を太陽に落とし、次のステップを解けませんでした。</translation>
    </message>
    <message>
        <source>What does their energy do in the same five centuries?</source>
        <translation>同じ5世紀の間に、エネルギーはどうなるでしょう？</translation>
    </message>
    <message>
        <source>It strays by at most **{max_energy_error_size1:%}** and **{max_energy_error_size2:%}**, with a tenth and a twentieth of the work.</source>
        <translation>ずれは最大でも **{max_energy_error_size1:%}** と **{max_energy_error_size2:%}** で、計算量は10分の1と20分の1です。</translation>
    </message>
    <message>
        <source>It drifts faster than explicit Euler&apos;s.</source>
        <translation>陽的オイラー法より速くずれる。</translation>
    </message>
    <message>
        <source>It drifts, but more slowly.</source>
        <translation>ずれるが、もっと遅い。</translation>
    </message>
    <message>
        <source>It stays in a narrow band.</source>
        <translation>狭い帯の中にとどまる。</translation>
    </message>
    <message>
        <source>Verlet&apos;s orbits look right, and so does its energy. The dashed ghosts are where the planets should be.</source>
        <translation>ベルレ法の軌道もエネルギーも正しく見えます。破線のゴーストは、惑星があるべき位置です。</translation>
    </message>
    <message>
        <source>Is its Jupiter in the right place?</source>
        <translation>その木星は正しい位置にあるでしょうか？</translation>
    </message>
    <message>
        <source>It is {sqrt((x2 - true_x)^2 + (y2 - true_y)^2 + (z2 - true_z)^2):2} AU from its ghost. **A symplectic method keeps the shape of an orbit, but not its timing.**</source>
        <translation>ゴーストから {sqrt((x2 - true_x)^2 + (y2 - true_y)^2 + (z2 - true_z)^2):2} au 離れています。**シンプレクティック法が保つのは軌道の形で、タイミングではありません。**</translation>
    </message>
    <message>
        <source>Yes, to within a tenth of an AU.</source>
        <translation>はい、0.1 au 以内にある。</translation>
    </message>
    <message>
        <source>No, it is elsewhere on its orbit.</source>
        <translation>いいえ、軌道上の別の場所にある。</translation>
    </message>
    <message>
        <source>Why the rope explodes</source>
        <translation>ロープはなぜ爆発するのか</translation>
    </message>
    <message>
        <source>Stiff links need short steps, an implicit solve or a projection.</source>
        <translation>硬いリンクには、短い刻み幅か、陰解法か、射影が必要です。</translation>
    </message>
    <message>
        <source>A rope is twenty springs in a row. A game takes one step in each frame, and these springs are soft.</source>
        <translation>ロープは20個のばねの列です。ゲームは1フレームに1ステップ進みます。このばねは柔らかいものです。</translation>
    </message>
    <message>
        <source>It holds, but like a rubber band: a link was stretched by **{max_strain1:%}**.</source>
        <translation>壊れませんが、まるで輪ゴムです。あるリンクは **{max_strain1:%}** も伸びました。</translation>
    </message>
    <message>
        <source>So we make each spring fifty times as stiff.</source>
        <translation>そこで、ばねを50倍硬くします。</translation>
    </message>
    <message>
        <source>What does the rope do?</source>
        <translation>ロープはどうなるでしょう？</translation>
    </message>
    <message>
        <source>It lasts {frame:n} frames. Neighbours now vibrate faster than the steps can follow, so each step overshoots by more than the last.</source>
        <translation>もつのは {frame:n} フレームです。隣どうしの振動にステップが追いつかず、行き過ぎが毎回大きくなります。</translation>
    </message>
    <message>
        <source>It swings like a rope.</source>
        <translation>ロープらしく揺れる。</translation>
    </message>
    <message>
        <source>The first cure is **substeps**. The fastest vibration has ω = 2√(k/m), and a step is stable while ωh &lt; 2. Here ωh is {2*sqrt(5000/0.05)*h1} and {2*sqrt(5000/0.05)*h2}.</source>
        <translation>第1の対策は**サブステップ**です。最も速い振動は ω = 2√(k/m) で、ωh &lt; 2 なら安定です。ここでの ωh は {2*sqrt(5000/0.05)*h1} と {2*sqrt(5000/0.05)*h2} です。</translation>
    </message>
    <message>
        <source>Which rope holds?</source>
        <translation>壊れないのはどのロープでしょう？</translation>
    </message>
    <message>
        <source>The limit is sharp. A rope four times as stiff needs twice the substeps.</source>
        <translation>限界ははっきりしています。4倍硬いロープには、2倍のサブステップが必要です。</translation>
    </message>
    <message>
        <source>The second cure is an **implicit** step, which solves for all the bodies together. One step in a frame holds the rope.</source>
        <translation>第2の対策は、すべての物体をまとめて解く**陰的**なステップです。1フレームに1ステップでロープは保たれます。</translation>
    </message>
    <message>
        <source>What does it do to the swing?</source>
        <translation>揺れはどうなるでしょう？</translation>
    </message>
    <message>
        <source>In {t:n} seconds it has lost **{-energy_error2:%}** of its energy, although nothing here has any drag.</source>
        <translation>抵抗はどこにもないのに、{t:n} 秒でエネルギーの **{-energy_error2:%}** を失いました。</translation>
    </message>
    <message>
        <source>It keeps it.</source>
        <translation>保たれる。</translation>
    </message>
    <message>
        <source>It drains it.</source>
        <translation>失われる。</translation>
    </message>
    <message>
        <source>The third cure is **position-based**: move the bodies freely, then pull each link back towards its length, ten times over.</source>
        <translation>第3の対策は**位置ベース法**です。物体を自由に動かしてから、各リンクを元の長さへ10回引き戻します。</translation>
    </message>
    <message>
        <source>It is cheap and it holds, but it stretched by {max_strain3:%}, and it too drains the swing. **Substeps cost time; the other two cures cost energy.**</source>
        <translation>軽くて壊れませんが、{max_strain3:%} 伸び、やはり揺れを失います。**サブステップの代償は時間、他の2つの代償はエネルギーです。**</translation>
    </message>
    <message>
        <source>Substeps against iterations</source>
        <translation>サブステップか反復か</translation>
    </message>
    <message>
        <source>The same work makes a far stiffer rope when it is spent on substeps.</source>
        <translation>同じ計算量でも、サブステップに使うとロープははるかに硬くなります。</translation>
    </message>
    <message>
        <source>This rope should hardly stretch at all. One **iteration** pulls each link towards its length once, which disturbs its neighbours. The panes take 2 and 20 in each step.</source>
        <translation>このロープはほとんど伸びないはずです。1回の**反復**は各リンクを一度ずつ引き戻しますが、そのたびに隣が乱れます。反復は1ステップに2回と20回です。</translation>
    </message>
    <message>
        <source>A frame has time for twenty sweeps. The left pane spends them on 20 iterations of one step, and the right on 20 substeps of one iteration.</source>
        <translation>1フレームで20回リンクを巡れるとします。左は1ステップで20回反復し、右は反復1回のサブステップを20回行います。</translation>
    </message>
    <message>
        <source>Which rope stretches less?</source>
        <translation>伸びが小さいのはどちらでしょう？</translation>
    </message>
    <message>
        <source>**{max_strain1:%}** against **{max_strain2:%}**. In a step of length h, gravity moves a body by g h², so a short step leaves far less to mend.</source>
        <translation>**{max_strain1:%}** 対 **{max_strain2:%}** です。刻み幅 h の間に重力は物体を g h² 動かすので、短いステップでは直す量がはるかに少なくなります。</translation>
    </message>
    <message>
        <source>The one with iterations.</source>
        <translation>反復のほう。</translation>
    </message>
    <message>
        <source>They are about the same.</source>
        <translation>ほぼ同じ。</translation>
    </message>
    <message>
        <source>The one with substeps.</source>
        <translation>サブステップのほう。</translation>
    </message>
    <message>
        <source>Give the left pane 400 iterations, twenty times the work. Now it stretches the less of the two.</source>
        <translation>左の反復を400回にします。計算量は20倍で、今度は左のほうが伸びません。</translation>
    </message>
    <message>
        <source>Which rope keeps more of its swing?</source>
        <translation>揺れをよく保つのはどちらでしょう？</translation>
    </message>
    <message>
        <source>They have lost {-energy_error1:%} and {-energy_error2:%} of their energy. More iterations only bring the step closer to implicit Euler&apos;s. **Spend the time on substeps.**</source>
        <translation>失ったエネルギーは {-energy_error1:%} と {-energy_error2:%} です。反復を増やしても、陰的オイラー法に近づくだけです。**時間はサブステップに使いましょう。**</translation>
    </message>
    <message>
        <source>The velocity takes only the force from before the move, so a spring or an orbit gains energy. Work the force out again after the move, and take the mean of the two.</source>
        <translation>速度が移動前の力しか使っていないため、ばねや軌道のエネルギーが増えます。移動後にもう一度力を計算し、2つの平均を使ってください。</translation>
    </message>
    <message>
        <source>The old force is worked out once, at the start, and never brought up to date. Set it in every step.</source>
        <translation>古い力が最初に一度計算されるだけで、更新されません。毎ステップ設定してください。</translation>
    </message>
    <message>
        <source>The force is worked out once, at the start, and never again. Move that line into the loop.</source>
        <translation>力が最初に一度しか計算されません。その行をループの中へ移してください。</translation>
    </message>
    <message>
        <source>The third stage of RK4 uses the first slope again, where it needs the second.</source>
        <translation>RK4 の第3段が、2番目の傾きではなく1番目の傾きを再び使っています。</translation>
    </message>
    <message>
        <source>The last stage of RK4 uses the second slope again, where it needs the third.</source>
        <translation>RK4 の最終段が、3番目の傾きではなく2番目の傾きを再び使っています。</translation>
    </message>
    <message>
        <source>This is Verlet as textbooks give it, but the new force takes its drag from the old velocity, which leaves only first order. Give it an estimate of the new velocity.</source>
        <translation>教科書どおりのベルレ法ですが、新しい力の抵抗に古い速度を使っているため、1次精度になります。新しい速度の推定値を渡してください。</translation>
    </message>
    <message>
        <source>This is Verlet as kick, drift and kick, but the second kick takes its drag from the half-step velocity, which leaves only first order. Give it an estimate of the new velocity.</source>
        <translation>キック・ドリフト・キック形式のベルレ法ですが、2回目のキックの抵抗に半ステップの速度を使っているため、1次精度になります。新しい速度の推定値を渡してください。</translation>
    </message>
    <message>
        <source>The new force is worked out before the position has moved, so it is a step late. Move first, and then work it out.</source>
        <translation>位置を動かす前に新しい力を計算しているため、1ステップ遅れます。先に動かしてから計算してください。</translation>
    </message>
    <message>
        <source>The move lacks the half of a h²/2.</source>
        <translation>移動の項 a h²/2 の 1/2 が抜けています。</translation>
    </message>
    <message>
        <source>The velocity takes the sum of the two forces, where it needs their mean.</source>
        <translation>速度に、2つの力の平均ではなく和を使っています。</translation>
    </message>
    <message>
        <source>Both half kicks are taken with the whole step.</source>
        <translation>2回の半キックがどちらも1ステップ分になっています。</translation>
    </message>
    <message>
        <source>The move has no term in h². In C, C# and Java, `1/2` is 0; write `0.5`.</source>
        <translation>移動に h² の項がありません。C、C#、Java では `1/2` は 0 です。`0.5` と書いてください。</translation>
    </message>
    <message>
        <source>The stage in the middle goes a whole step ahead, where it should go half.</source>
        <translation>中間の段が、半ステップではなく1ステップ先へ進んでいます。</translation>
    </message>
    <message>
        <source>The two stages in the middle go a whole step ahead, where they should go half.</source>
        <translation>中間の2つの段が、半ステップではなく1ステップ先へ進んでいます。</translation>
    </message>
    <message>
        <source>The step takes the sum of the two slopes, where it needs their mean.</source>
        <translation>ステップに、2つの傾きの平均ではなく和を使っています。</translation>
    </message>
    <message>
        <source>The acceleration is added to the velocity without being multiplied by the step.</source>
        <translation>加速度に刻み幅を掛けずに速度へ足しています。</translation>
    </message>
    <message>
        <source>The velocity is added to the position without being multiplied by the step.</source>
        <translation>速度に刻み幅を掛けずに位置へ足しています。</translation>
    </message>
    <message>
        <source>Neither line multiplies by the step, so each frame counts as a whole unit of time.</source>
        <translation>どちらの行も刻み幅を掛けていないため、1フレームが時間の1単位になっています。</translation>
    </message>
    <message>
        <source>The acceleration in the move is multiplied by the step once, where it needs h².</source>
        <translation>移動の加速度には h² が必要ですが、刻み幅を1回しか掛けていません。</translation>
    </message>
    <message>
        <source>The stages add their slopes to the state without multiplying them by the step.</source>
        <translation>各段が、傾きに刻み幅を掛けずに状態へ足しています。</translation>
    </message>
    <message>
        <source>The force has the wrong sign: it pushes where it should pull.</source>
        <translation>力の符号が逆です。引くべきところで押しています。</translation>
    </message>
    <message>
        <source>The position moves against the velocity.</source>
        <translation>位置が速度と逆向きに動いています。</translation>
    </message>
    <message>
        <source>The acceleration in the move has the wrong sign.</source>
        <translation>移動の加速度の符号が逆です。</translation>
    </message>
    <message>
        <source>The drag has the wrong sign: it speeds the body up.</source>
        <translation>抵抗の符号が逆で、物体を加速させています。</translation>
    </message>
    <message>
        <source>Each step multiplies the velocity by {factor}, whatever its length, so the damping depends on the frame rate. Remove that factor, or if you want the damping, make it depend on the step.</source>
        <translation>刻み幅に関係なく毎ステップ速度に {factor} を掛けているため、減衰がフレームレートに依存します。その係数を取り除くか、減衰が必要なら刻み幅に応じた値にしてください。</translation>
    </message>
    <message>
        <source>The positions are right, but the velocity that you write is half a step behind them, so your energy wobbles more than it should. Add half a kick to the value that you write.</source>
        <translation>位置は正しいのですが、出力している速度が半ステップ遅れているため、エネルギーが必要以上に揺れます。出力する値に半キック分を足してください。</translation>
    </message>
    <message>
        <source>The positions are right, but the velocity that you write is half a step ahead of them, so your energy wobbles more than it should. Take half a kick off the value that you write.</source>
        <translation>位置は正しいのですが、出力している速度が半ステップ進んでいるため、エネルギーが必要以上に揺れます。出力する値から半キック分を引いてください。</translation>
    </message>
    <message>
        <source>a spring</source>
        <translation>ばね</translation>
    </message>
    <message>
        <source>Only k/mass shows in the motion, so the mass was taken as 1.</source>
        <translation>運動には k/mass しか現れないため、質量を 1 としました。</translation>
    </message>
    <message>
        <source>a spring with a rest point</source>
        <translation>静止位置のあるばね</translation>
    </message>
    <message>
        <source>a pendulum</source>
        <translation>振り子</translation>
    </message>
    <message>
        <source>Only g/length shows in the motion, so the length was taken as 1.</source>
        <translation>運動には g/length しか現れないため、長さを 1 としました。</translation>
    </message>
    <message>
        <source>a damped pendulum</source>
        <translation>減衰のある振り子</translation>
    </message>
    <message>
        <source>a pendulum whose angle is in degrees</source>
        <translation>角度が度単位の振り子</translation>
    </message>
    <message>
        <source>an orbit</source>
        <translation>軌道</translation>
    </message>
    <message>
        <source>an orbit round another point than the origin</source>
        <translation>原点以外の点を回る軌道</translation>
    </message>
    <message>
        <source>a projectile</source>
        <translation>投射体</translation>
    </message>
    <message>
        <source>a projectile with drag</source>
        <translation>抵抗のある投射体</translation>
    </message>
    <message>
        <source>Verlet retraces every step: it is **time-reversible**. Symplectic Euler misses the start by {distance1:2} in (x, v).</source>
        <translation>ベルレ法は来た道をそのまま戻ります。これが**時間反転対称**です。半陰的オイラー法は (x, v) 空間で {distance1:2} ずれます。</translation>
    </message>
    <message>
        <source>Verlet, twice: h = {h1} on the left, {h2} on the right. The **error** is the distance in (x, v) from the exact solution.</source>
        <translation>どちらもベルレ法で、左は h = {h1}、右は {h2} です。**誤差**とは (x, v) 空間での厳密解との距離です。</translation>
    </message>
    <message>
        <source>The last stage goes half a step ahead, where it should go a whole one.</source>
        <translation>最後の段は1ステップ先へ進むべきところを、半ステップしか進んでいません。</translation>
    </message>
    <message>
        <source>The step takes the slope in the middle for half a step, where it should take it for the whole.</source>
        <translation>中点の傾きを1ステップ分使うべきところを、半ステップ分しか使っていません。</translation>
    </message>
    <message>
        <source>The velocity takes the force in the middle with an extra ½, where it should take it for the whole step.</source>
        <translation>速度は中点の力を1ステップ分使うべきところに、余分な ½ が掛かっています。</translation>
    </message>
    <message>
        <source>The position takes the velocity in the middle with an extra ½, where it should take it for the whole step.</source>
        <translation>位置は中点の速度を1ステップ分使うべきところに、余分な ½ が掛かっています。</translation>
    </message>
    <message>
        <source>The second slope is taken half a step ahead, where the mean of two slopes needs it a whole step ahead.</source>
        <translation>2つの傾きの平均には1ステップ先の傾きが必要ですが、2つ目の傾きを半ステップ先で求めています。</translation>
    </message>
    <message>
        <source>The velocity takes the mean of the two forces with an extra ½.</source>
        <translation>速度に使う2つの力の平均に、余分な ½ が掛かっています。</translation>
    </message>
    <message>
        <source>A step that ends beyond the floor is put back on it, and the speed into it is turned back and multiplied by `bounce`.</source>
        <translation>床を越えて終わるステップは床の上に戻され、床へ向かう速度は反転して `bounce` 倍されます。</translation>
    </message>
    <message>
        <source>A step that ends beyond the floor is mirrored in it, and the speed into it is turned back and multiplied by `bounce`.</source>
        <translation>床を越えて終わるステップは床で折り返され、床へ向かう速度は反転して `bounce` 倍されます。</translation>
    </message>
    <message>
        <source>When a step ends beyond the floor, both the depth and the speed are turned back and multiplied by `bounce`.</source>
        <translation>ステップが床を越えて終わると、めり込みの深さと速度がどちらも反転して `bounce` 倍されます。</translation>
    </message>
    <message>
        <source>A body that moves on into the floor stays where it is, and its speed is turned back and multiplied by `bounce`.</source>
        <translation>床の中へ進み続ける物体は位置がそのままで、速度が反転して `bounce` 倍されます。</translation>
    </message>
    <message>
        <source>Every step that ends beyond the floor turns the speed round and multiplies it by `bounce`, even on the way out, so the body can stick there.</source>
        <translation>床を越えて終わるステップでは、出ていく途中でも毎回速度が反転して `bounce` 倍されるので、物体がそこに引っかかることがあります。</translation>
    </message>
    <message>
        <source>Every step that ends beyond the floor points the speed away from it and multiplies it by `bounce`, even on the way out.</source>
        <translation>床を越えて終わるステップでは、出ていく途中でも毎回速度が床から離れる向きになり、`bounce` 倍されます。</translation>
    </message>
    <message>
        <source>A body that starts a step beyond the floor is first put back on it, and its speed is turned back and multiplied by `bounce`.</source>
        <translation>床を越えた位置でステップを始める物体は、まず床の上に戻され、速度が反転して `bounce` 倍されます。</translation>
    </message>
    <message>
        <source>A body that starts a step beyond the floor, and moves on into it, first has its speed turned back and multiplied by `bounce`.</source>
        <translation>床を越えた位置でステップを始め、床の中へ進み続ける物体は、まず速度が反転して `bounce` 倍されます。</translation>
    </message>
    <message>
        <source>Every step that starts beyond the floor first turns the speed round and multiplies it by `bounce`, even on the way out, so the body can stick there.</source>
        <translation>床を越えた位置で始まるステップでは、出ていく途中でも毎回まず速度が反転して `bounce` 倍されるので、物体がそこに引っかかることがあります。</translation>
    </message>
    <message>
        <source>A step that ends beyond the floor leaves out the force, turns the speed round and multiplies it by `bounce`.</source>
        <translation>床を越えて終わるステップでは力が省かれ、速度が反転して `bounce` 倍されます。</translation>
    </message>
    <message>
        <source>The velocity takes only the force from after the move. Take half of that, and half of the one from before.</source>
        <translation>速度が移動後の力だけを使っています。その半分と、移動前の力の半分を使ってください。</translation>
    </message>
    <message>
        <source>The move adds ½ of the force times h², but the new velocity already holds all of it. Leave that term out.</source>
        <translation>移動で力と h² の積の ½ を加えていますが、新しい速度にはその全部がすでに含まれています。その項を省いてください。</translation>
    </message>
    <message>
        <source>Boris</source>
        <translation>ボリス法</translation>
    </message>
    <message>
        <source>Half a drift, a kick with the force at the mean of the old and new velocities, and half a drift. A magnetic field then turns the velocity and keeps its size.</source>
        <translation>半ステップ移動し、新旧の速度の平均での力で速度を更新し、もう半ステップ移動します。磁場は速度の向きだけを変え、大きさを保ちます。</translation>
    </message>
    <message>
        <source>A driven double well folds a cloud of starts onto one shape.</source>
        <translation>強制された二重井戸が、初期値の雲を一つの形に折りたたみます。</translation>
    </message>
    <message>
        <source>Epidemic</source>
        <translation>感染症の流行</translation>
    </message>
    <message>
        <source>With long steps, the peak comes too late or too soon.</source>
        <translation>ステップが長いと、ピークが遅すぎたり早すぎたりします。</translation>
    </message>
    <message>
        <source>Here is one step on a pendulum, whose force is not linear. The slope k is on both sides of the first line, so that line is an equation. **Newton&apos;s method** solves it in rounds. The **residual** is how far its two sides differ.</source>
        <translation>力が線形でない振り子の一ステップです。傾き k が1行目の両辺にあるので、この行は方程式です。**ニュートン法**が反復して解きます。**残差**は両辺の差です。</translation>
    </message>
    <message>
        <source>Two symplectic methods take far longer steps: {h1:n} and {h2:n} days. Explicit Euler stands beside them again.</source>
        <translation>2つのシンプレクティック法は、{h1:n} 日と {h2:n} 日というはるかに長い刻み幅を使います。隣には再び陽的オイラー法を置きます。</translation>
    </message>
    <message>
        <source>A shorter step strays less. One curve has h = {h1}; the other takes twice as many steps of {h2}.</source>
        <translation>ステップが短いほどずれは小さくなります。一方の曲線は h = {h1}、もう一方は {h2} のステップを 2 倍の回数進めます。</translation>
    </message>
    <message>
        <source>The first doubles its energy by t = {t/2:2}. When does the one with half the step?</source>
        <translation>前者は t = {t/2:2} でエネルギーが 2 倍になります。ステップが半分のほうはいつでしょう？</translation>
    </message>
    <message>
        <source>A method&apos;s **cost** is how often it computes the force. Verlet calls `accel` twice. This spring has no drag. The chart counts the forces of {frame:n} steps.</source>
        <translation>解法の**コスト**は力を計算する回数です。ベルレ法は `accel` を 2 回呼びます。このばねに抵抗はありません。グラフは {frame:n} ステップ分の力の計算回数です。</translation>
    </message>
    <message>
        <source>The worst link stretched by {max_strain1:%} and by {max_strain2:%}. Each iteration passes the pull only a link or two along.</source>
        <translation>最も伸びたリンクは {max_strain1:%} と {max_strain2:%} です。1回の反復で張力はリンク1、2個分しか伝わりません。</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>ズーム解除</translation>
    </message>
    <message>
        <source>no slope</source>
        <translation>傾きなし</translation>
    </message>
    <message>
        <source>slope %1, %2 a step</source>
        <translation>傾き %1、毎ステップ %2 回</translation>
    </message>
    <message>
        <source>slope %1</source>
        <translation>傾き %1</translation>
    </message>
    <message>
        <source>Global error</source>
        <translation>大域誤差</translation>
    </message>
    <message>
        <source>Global error by cost</source>
        <translation>コスト対大域誤差</translation>
    </message>
    <message>
        <source>Local error</source>
        <translation>局所誤差</translation>
    </message>
    <message>
        <source>force evaluations</source>
        <translation>力の評価回数</translation>
    </message>
    <message>
        <source>step h</source>
        <translation>刻み幅 h</translation>
    </message>
    <message>
        <source>error of one step</source>
        <translation>1 ステップの誤差</translation>
    </message>
    <message>
        <source>error at t = %1</source>
        <translation>t = %1 での誤差</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Equal cost</source>
        <translation>同じコスト</translation>
    </message>
    <message>
        <source>Set the substeps so that all panes spend the same force evaluations</source>
        <translation>力の評価回数が全ペインで等しくなるようにサブステップ数を設定します</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>The numbers behind the charts</source>
        <translation>グラフの元になる数値</translation>
    </message>
    <message>
        <source>no prediction</source>
        <translation>予測なし</translation>
    </message>
    <message>
        <source>E = E₀ · %1 at step n</source>
        <translation>n ステップ目で E = E₀ · %1</translation>
    </message>
    <message>
        <source>theory</source>
        <translation>理論</translation>
    </message>
    <message>
        <source>modified energy</source>
        <translation>修正エネルギー</translation>
    </message>
    <message>
        <source>real time</source>
        <translation>実時間どおり</translation>
    </message>
    <message>
        <source>wall time</source>
        <translation>実時間</translation>
    </message>
    <message>
        <source>time t</source>
        <translation>時刻 t</translation>
    </message>
    <message>
        <source>time since restart</source>
        <translation>再開からの時間</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>発散</translation>
    </message>
    <message>
        <source>frame %1, t = %2</source>
        <translation>フレーム %1、t = %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>省略可</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>ポテンシャル</translation>
    </message>
    <message>
        <source>Edit the force</source>
        <translation>力の編集</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>雲</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>環</translation>
    </message>
    <message>
        <source>Phase-space patch</source>
        <translation>相空間のパッチ</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>粒子数</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Spread in x</source>
        <translation>x の広がり</translation>
    </message>
    <message>
        <source>Spread in v</source>
        <translation>v の広がり</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Game loop</source>
        <translation>ゲームループ</translation>
    </message>
    <message>
        <source>Variable step</source>
        <translation>可変ステップ</translation>
    </message>
    <message>
        <source>Fixed step</source>
        <translation>固定ステップ</translation>
    </message>
    <message>
        <source>Fixed step, capped</source>
        <translation>固定ステップ・上限付き</translation>
    </message>
    <message>
        <source>Step, s</source>
        <translation>刻み幅 (s)</translation>
    </message>
    <message>
        <source>You can type 1/120.</source>
        <translation>1/120 のようにも入力できます。</translation>
    </message>
    <message>
        <source>Clamp, s</source>
        <translation>クランプ (s)</translation>
    </message>
    <message>
        <source>A longer frame counts as this long; 0 is no clamp.</source>
        <translation>これより長いフレームはこの長さとみなします。0 ならクランプしません。</translation>
    </message>
    <message>
        <source>Cap, steps</source>
        <translation>上限 (回)</translation>
    </message>
    <message>
        <source>The most steps in one displayed frame.</source>
        <translation>1 表示フレームで進める最大のステップ数です。</translation>
    </message>
    <message>
        <source>Keep the backlog</source>
        <translation>未処理分を保持</translation>
    </message>
    <message>
        <source>Interpolate</source>
        <translation>補間する</translation>
    </message>
    <message>
        <source>Display, Hz</source>
        <translation>表示 (Hz)</translation>
    </message>
    <message>
        <source>Try 30, 60 and 144.</source>
        <translation>30、60、144 を試してみてください。</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>ジッター</translation>
    </message>
    <message>
        <source>The share of its length by which a frame may come early or late.</source>
        <translation>フレームが早まったり遅れたりする幅を、フレームの長さに対する割合で表します。</translation>
    </message>
    <message>
        <source>Stall, s</source>
        <translation>ストール (s)</translation>
    </message>
    <message>
        <source>One frame takes this much longer.</source>
        <translation>1 つのフレームだけ、この時間が余計にかかります。</translation>
    </message>
    <message>
        <source>Stall at, s</source>
        <translation>発生時刻 (s)</translation>
    </message>
    <message>
        <source>The wall time at which that happens.</source>
        <translation>ストールが起きる時刻（実時間）です。</translation>
    </message>
    <message>
        <source>Step cost, s</source>
        <translation>計算時間 (s)</translation>
    </message>
    <message>
        <source>The wall time that one step takes.</source>
        <translation>1 ステップの計算にかかる実時間です。</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>粒子群</translation>
    </message>
    <message>
        <source>Clock laboratory</source>
        <translation>クロック実験室</translation>
    </message>
    <message>
        <source>Cap the speed</source>
        <translation>速さを制限</translation>
    </message>
    <message>
        <source>%1: %2 is not a number: %3</source>
        <translation>%1: %2 は数値ではありません: %3</translation>
    </message>
    <message>
        <source>Pane</source>
        <translation>ペイン</translation>
    </message>
    <message>
        <source>Pane %1</source>
        <translation>ペイン %1</translation>
    </message>
    <message>
        <source>Remove the huge step</source>
        <translation>巨大ステップの取り消し</translation>
    </message>
    <message>
        <source>Take one huge step</source>
        <translation>巨大ステップの実行</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>次元</translation>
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
        <translation>次元の変更</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初期状態</translation>
    </message>
    <message>
        <source>Position x</source>
        <translation>位置 x</translation>
    </message>
    <message>
        <source>Velocity v</source>
        <translation>速度 v</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>クロック</translation>
    </message>
    <message>
        <source>Time per frame</source>
        <translation>フレーム時間</translation>
    </message>
    <message>
        <source>Simulated time in one frame. A pane&apos;s step is h = frame / substeps.</source>
        <translation>1 フレームで進むシミュレーション時間です。ペインの刻み幅は h = フレーム時間 / サブステップ数です。</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>フレーム/秒</translation>
    </message>
    <message>
        <source>Playback at speed 1×. It changes no result.</source>
        <translation>速度 1× での再生レートです。結果には影響しません。</translation>
    </message>
    <message>
        <source>Restart every</source>
        <translation>再開の間隔</translation>
    </message>
    <message>
        <source>Start afresh after this many frames; 0 is never.</source>
        <translation>このフレーム数ごとに最初からやり直します。0 ならやり直しません。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1の変更</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to the limit of %3, not %4</source>
        <translation>%1 には %2 から上限 %3 までの整数が必要ですが、%4 になっています</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>更新式</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>Edit the rule</source>
        <translation>更新式の編集</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1: 書き込めません: %2</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg が失敗しました: %1</translation>
    </message>
    <message>
        <source>a clip has to end at a later frame than it starts at</source>
        <translation>動画の終了フレームは開始フレームより後にしてください</translation>
    </message>
    <message>
        <source>the clip would have %1 pictures, more than the limit of %2; shorten it or raise the speed</source>
        <translation>動画が %1 コマになり、上限の %2 を超えます。短くするか、再生速度を上げてください</translation>
    </message>
    <message>
        <source>CSV holds the numbers of charts against time, and none is shown</source>
        <translation>CSV には時系列グラフの数値を書き出しますが、そのグラフが表示されていません</translation>
    </message>
    <message>
        <source>%1 substeps</source>
        <translation>%1 サブステップ</translation>
    </message>
    <message>
        <source>the output needs a file name that ends in one of: .%1</source>
        <translation>出力ファイル名の末尾は次のいずれかにしてください: .%1</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>メモリが足りません</translation>
    </message>
    <message>
        <source>the picture could not be encoded</source>
        <translation>画像をエンコードできませんでした</translation>
    </message>
    <message>
        <source>%1: cannot be read as a PNG picture: %2</source>
        <translation>%1: PNG 画像として読み込めません: %2</translation>
    </message>
    <message>
        <source>%1: the picture carries no scene. Only one that Driftlab wrote does, and an image editor may drop it</source>
        <translation>%1: この画像にはシーンが含まれていません。シーンを含むのは Driftlab が書き出した画像だけで、画像編集ソフトを通すと失われることがあります</translation>
    </message>
    <message>
        <source>true energy</source>
        <translation>真のエネルギー</translation>
    </message>
    <message>
        <source>out of view</source>
        <translation>表示範囲外</translation>
    </message>
    <message>
        <source>not measurable</source>
        <translation>測定不能</translation>
    </message>
    <message>
        <source>every ωh tried</source>
        <translation>試したすべての ωh</translation>
    </message>
    <message>
        <source>no step</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>×1, kept</source>
        <translation>×1（保存）</translation>
    </message>
    <message>
        <source>Order, measured</source>
        <translation>次数（実測）</translation>
    </message>
    <message>
        <source>Holds a spring at</source>
        <translation>ばねの安定範囲</translation>
    </message>
    <message>
        <source>Area, at ωh = 0.1</source>
        <translation>面積（ωh = 0.1）</translation>
    </message>
    <message>
        <source>Time-reversible</source>
        <translation>時間反転対称</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Force evaluations, as written</source>
        <translation>力の評価回数（記述どおり）</translation>
    </message>
    <message>
        <source>Report cards</source>
        <translation>成績表</translation>
    </message>
    <message>
        <source>shrinks ×¼</source>
        <translation>減少 ×¼</translation>
    </message>
    <message>
        <source>×4 grows</source>
        <translation>×4 増大</translation>
    </message>
    <message>
        <source>map of the spring</source>
        <translation>ばねのマップ</translation>
    </message>
    <message>
        <source>grows steadily</source>
        <translation>一定の速さで増大</translation>
    </message>
    <message>
        <source>holds: ×1 a step</source>
        <translation>安定: 毎ステップ ×1</translation>
    </message>
    <message>
        <source>grows ×%1 a step</source>
        <translation>増大: 毎ステップ ×%1</translation>
    </message>
    <message>
        <source>shrinks ×%1 a step</source>
        <translation>減少: 毎ステップ ×%1</translation>
    </message>
    <message>
        <source>This rule cannot run on the spring.</source>
        <translation>この更新式はばねでは実行できません。</translation>
    </message>
    <message>
        <source>step ωh</source>
        <translation>刻み幅 ωh</translation>
    </message>
    <message>
        <source>damping ratio ζ</source>
        <translation>減衰比 ζ</translation>
    </message>
    <message>
        <source>Nothing to draw in this step.</source>
        <translation>このステップには描くものがありません。</translation>
    </message>
    <message>
        <source>x across, v up</source>
        <translation>横軸 x、縦軸 v</translation>
    </message>
    <message>
        <source>old v</source>
        <translation>古い v</translation>
    </message>
    <message>
        <source>new v</source>
        <translation>新しい v</translation>
    </message>
    <message>
        <source>yours: x = %1</source>
        <translation>自作: x = %1</translation>
    </message>
    <message>
        <source>this step misses by %1</source>
        <translation>このステップの誤差 %1</translation>
    </message>
    <message>
        <source>%1 (truly %2)</source>
        <translation>%1（真値 %2）</translation>
    </message>
    <message>
        <source>%1 more: L walks the lines</source>
        <translation>ほか %1 行: L で次の行へ</translation>
    </message>
    <message>
        <source>≠ differs from %1</source>
        <translation>≠ %1との違い</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>レッスンを閉じる</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>正解です。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>残念。</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>次のレッスン</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Return to the lesson (Backspace)</source>
        <translation>レッスンに戻る (Backspace)</translation>
    </message>
    <message>
        <source>Try a what-if…</source>
        <translation>条件を変えて試す…</translation>
    </message>
    <message>
        <source>Follow the lesson</source>
        <translation>レッスンを進める</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>自作</translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation>%1 Hz</translation>
    </message>
    <message>
        <source>variable step</source>
        <translation>可変ステップ</translation>
    </message>
    <message>
        <source>step %1 s</source>
        <translation>刻み幅 %1 s</translation>
    </message>
    <message>
        <source>cap %1, backlog kept</source>
        <translation>上限 %1、未処理分を保持</translation>
    </message>
    <message>
        <source>cap %1, backlog dropped</source>
        <translation>上限 %1、未処理分を破棄</translation>
    </message>
    <message>
        <source>interpolated</source>
        <translation>補間あり</translation>
    </message>
    <message>
        <source>accumulator</source>
        <translation>アキュムレータ</translation>
    </message>
    <message>
        <source>steps this frame</source>
        <translation>今回のステップ数</translation>
    </message>
    <message>
        <source>simulated time</source>
        <translation>シミュレーション時間</translation>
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
        <translation>ステップ %1: x = %2</translation>
    </message>
    <message>
        <source>Computing… (Esc cancels)</source>
        <translation>計算中…（Esc で中止）</translation>
    </message>
    <message>
        <source>Drag the body</source>
        <translation>物体のドラッグ</translation>
    </message>
    <message>
        <source>Drag the velocity</source>
        <translation>速度のドラッグ</translation>
    </message>
    <message>
        <source>Move the scene</source>
        <translation>シーンの移動</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>substeps</source>
        <translation>サブステップ</translation>
    </message>
    <message>
        <source>Substeps</source>
        <translation>サブステップ</translation>
    </message>
    <message>
        <source>Substeps: how many steps this pane takes in each frame</source>
        <translation>サブステップ: このペインが 1 フレームで進めるステップ数</translation>
    </message>
    <message>
        <source>Remove this pane</source>
        <translation>このペインを削除</translation>
    </message>
    <message>
        <source>Edit the lines…</source>
        <translation>更新式を編集…</translation>
    </message>
    <message>
        <source>Change method</source>
        <translation>解法の変更</translation>
    </message>
    <message>
        <source>Change substeps</source>
        <translation>サブステップ数の変更</translation>
    </message>
    <message>
        <source>Add a pane</source>
        <translation>ペインの追加</translation>
    </message>
    <message>
        <source>Remove a pane</source>
        <translation>ペインの削除</translation>
    </message>
    <message>
        <source>… %1 more lines</source>
        <translation>… ほか %1 行</translation>
    </message>
    <message>
        <source>diverged at frame %1</source>
        <translation>フレーム %1 で発散</translation>
    </message>
    <message>
        <source>%1 from the reference</source>
        <translation>参照解との距離 %1</translation>
    </message>
    <message>
        <source>energy error %1</source>
        <translation>エネルギー誤差 %1</translation>
    </message>
    <message>
        <source>wall time %1 s</source>
        <translation>実時間 %1 s</translation>
    </message>
    <message>
        <source>%1 particles</source>
        <translation>%1 粒子</translation>
    </message>
    <message>
        <source>top speed %1</source>
        <translation>最高速度 %1</translation>
    </message>
    <message>
        <source>escaped %1</source>
        <translation>脱出 %1</translation>
    </message>
    <message>
        <source>too stretched to measure</source>
        <translation>伸びすぎて測定不能</translation>
    </message>
    <message>
        <source>area ×%1</source>
        <translation>面積 ×%1</translation>
    </message>
    <message>
        <source>Blank screen</source>
        <translation>暗転画面</translation>
    </message>
    <message>
        <source>Best Device</source>
        <translation>最適なデバイス</translation>
    </message>
    <message>
        <source>Best Precision</source>
        <translation>最高の精度</translation>
    </message>
    <message>
        <source>Change precision</source>
        <translation>精度の変更</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Add Pane</source>
        <translation>ペインを追加(&amp;A)</translation>
    </message>
    <message>
        <source>Re&amp;move Selected Pane</source>
        <translation>選択中のペインを削除(&amp;M)</translation>
    </message>
    <message>
        <source>Edit Selected Pane&apos;s &amp;Lines</source>
        <translation>選択中のペインの更新式を編集(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Select Pane</source>
        <translation>ペインを選択(&amp;S)</translation>
    </message>
    <message>
        <source>Ex&amp;plain</source>
        <translation>解説(&amp;P)</translation>
    </message>
    <message>
        <source>Next Line (L)</source>
        <translation>次の行 (L)</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解説</translation>
    </message>
    <message>
        <source>Next &amp;Line</source>
        <translation>次の行(&amp;L)</translation>
    </message>
    <message>
        <source>Previous Line</source>
        <translation>前の行</translation>
    </message>
    <message>
        <source>&amp;Theory over Measurement</source>
        <translation>実測に理論を重ねる(&amp;T)</translation>
    </message>
    <message>
        <source>Table of &amp;Numbers</source>
        <translation>数値表(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Report Cards</source>
        <translation>成績表(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Convergence</source>
        <translation>収束(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Equal Cost</source>
        <translation>コストをそろえる(&amp;E)</translation>
    </message>
    <message>
        <source>Show the &amp;Kernel</source>
        <translation>カーネルを表示(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>運動(&amp;M)</translation>
    </message>
    <message>
        <source>Step &amp;Inspector</source>
        <translation>ステップの詳細(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Phase Portrait</source>
        <translation>相図(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Stability Map</source>
        <translation>安定性マップ(&amp;S)</translation>
    </message>
    <message>
        <source>%1: %2 × %3</source>
        <translation>%1: %2 × %3</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Another export is still running.</source>
        <translation>別のエクスポートがまだ実行中です。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポート中…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 に書き出しました</translation>
    </message>
    <message>
        <source>ffmpeg is not installed, so the clip is numbered pictures in %1</source>
        <translation>ffmpeg がインストールされていないため、動画は連番画像として %1 に書き出しました</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>画像をクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 画像</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 図</translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <translation>PDF 図</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表</translation>
    </message>
    <message>
        <source>MP4 clip</source>
        <translation>MP4 動画</translation>
    </message>
    <message>
        <source>GIF clip</source>
        <translation>GIF 動画</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>対象(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>形式(&amp;F)</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>サイズ(&amp;Z)</translation>
    </message>
    <message>
        <source>F&amp;rom frame</source>
        <translation>開始フレーム(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;To frame</source>
        <translation>終了フレーム(&amp;T)</translation>
    </message>
    <message>
        <source>The whole view</source>
        <translation>表示全体</translation>
    </message>
    <message>
        <source>The clip plays at the window&apos;s present speed.</source>
        <translation>動画はウィンドウの現在の再生速度になります。</translation>
    </message>
    <message>
        <source>ffmpeg is not installed, so the clip will be a folder of numbered pictures.</source>
        <translation>ffmpeg がインストールされていないため、動画は連番画像のフォルダーになります。</translation>
    </message>
    <message>
        <source>The picture carries its scene and frame. Drop it on this window to open them again.</source>
        <translation>画像にはシーンとフレームが埋め込まれます。このウィンドウにドロップすると再び開けます。</translation>
    </message>
    <message>
        <source>Lines and text stay sharp at any size. Swarms and stability maps are pictures within it.</source>
        <translation>線と文字はどのサイズでも鮮明です。粒子群と安定性マップは画像として埋め込まれます。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save Scene &amp;As…</source>
        <translation>シーンに名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Check My Simulation…</source>
        <translation>自作シミュレーションを検証(&amp;C)…</translation>
    </message>
    <message>
        <source>Choose the table that your program wrote</source>
        <translation>自作プログラムが出力した表を選択</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.dat)</source>
        <translation>表 (*.csv *.tsv *.txt *.dat)</translation>
    </message>
    <message>
        <source>&amp;Put My Simulation Away</source>
        <translation>自作シミュレーションを閉じる(&amp;P)</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>「%1」への変更を保存しますか？</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>the what-if scene</source>
        <translation>条件を変えたシーン</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Scenes, lessons and pictures (*.toml *.png)</source>
        <translation>シーン、レッスン、画像 (*.toml *.png)</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>シーンを保存</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>レッスンを保存</translation>
    </message>
    <message>
        <source>Select a pane, or answer a question</source>
        <translation>ペインを選択、または問題に解答</translation>
    </message>
    <message>
        <source>On a chart, click to go there, drag or scroll to zoom, and right-click to zoom out.</source>
        <translation>グラフでは、クリックでその時点へ移動、ドラッグかスクロールで拡大、右クリックで縮小します。</translation>
    </message>
    <message>
        <source>Double-click a heading to enlarge its pane or chart.</source>
        <translation>見出しをダブルクリックすると、そのペインやグラフを大きく表示します。</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>キーとマウス</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>キーとマウス(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Driftlab</source>
        <translation>Driftlab について(&amp;A)</translation>
    </message>
    <message>
        <source>About Driftlab</source>
        <translation>Driftlab について</translation>
    </message>
    <message>
        <source>Driftlab %1 shows why simulations drift.

It runs on Qt %2, and uses Qt Charts under the GNU GPL, version 3.</source>
        <translation>Driftlab %1 は、シミュレーションがなぜドリフトするのかを示します。

Qt %2 上で動作し、Qt Charts を GNU GPL バージョン 3 のもとで使用しています。</translation>
    </message>
    <message>
        <source>The function advance() is made from the pane&apos;s lines and the force; the rest is the same for every rule. %1</source>
        <translation>関数 advance() はペインの更新式と力から生成されます。残りはどの更新式でも共通です。%1</translation>
    </message>
    <message>
        <source>The kernel of pane %1, in %2</source>
        <translation>ペイン %1 のカーネル（%2）</translation>
    </message>
    <message>
        <source>&amp;Swarm</source>
        <translation>粒子群(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Clock Laboratory</source>
        <translation>クロック実験室(&amp;C)</translation>
    </message>
    <message>
        <source>Speed Ca&amp;p</source>
        <translation>速度制限(&amp;P)</translation>
    </message>
    <message>
        <source>One &amp;Huge Step</source>
        <translation>巨大ステップ(&amp;H)</translation>
    </message>
    <message>
        <source>Every pane has taken one step of %1 s. Switch the speed cap (X) to see what it held back; H takes the step away.</source>
        <translation>全ペインが %1 s のステップを 1 回進めました。速度制限 (X) を切り替えると、その効果がわかります。H でこのステップを取り消します。</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>レッスン(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Next Beat or Frame</source>
        <translation>次のスライドまたはフレーム(&amp;N)</translation>
    </message>
    <message>
        <source>Add this view as a beat</source>
        <translation>この表示をスライドとして追加</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>マイレッスン</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>画像をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>実行(&amp;R)</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>デバイス(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>プレゼンテーション(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Blank the Screen</source>
        <translation>画面を暗転(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>Show or Hide P&amp;arameters</source>
        <translation>パラメーターの表示/非表示(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Larger Type and Lines</source>
        <translation>文字と線を大きく(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Smaller Type and Lines</source>
        <translation>文字と線を小さく(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>標準サイズ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Cancel or Dismiss</source>
        <translation>中止または閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Unsaved changes would not survive a crash. %1</source>
        <translation>異常終了すると、未保存の変更は失われます。%1</translation>
    </message>
    <message>
        <source>Recover the scene</source>
        <translation>シーンの復元</translation>
    </message>
    <message>
        <source>Recovered scene</source>
        <translation>復元したシーン</translation>
    </message>
    <message>
        <source>The recovered copy is damaged, and is kept in %1. %2</source>
        <translation>復元用のコピーは破損しています。%1 に残してあります。%2</translation>
    </message>
    <message>
        <source>Running slower than real time</source>
        <translation>実時間より遅れて実行中</translation>
    </message>
    <message>
        <source>New here? Start with lesson 1 →</source>
        <translation>初めての方はレッスン 1 へ →</translation>
    </message>
    <message>
        <source>swarm in %1</source>
        <translation>粒子群は %1</translation>
    </message>
    <message>
        <source>Looking for a GPU…</source>
        <translation>GPU を検出中…</translation>
    </message>
    <message>
        <source>Computing to frame %1: %p %</source>
        <translation>フレーム %1 まで計算中: %p %</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系</translation>
    </message>
    <message>
        <source>Change system</source>
        <translation>系の変更</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>リセット(&amp;R)</translation>
    </message>
    <message>
        <source>Frame &amp;Back</source>
        <translation>1 フレーム戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Substep Back</source>
        <translation>1 サブステップ戻る</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>再生/一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>Substep Forward</source>
        <translation>1 サブステップ進む</translation>
    </message>
    <message>
        <source>Frame &amp;Forward</source>
        <translation>1 フレーム進む(&amp;F)</translation>
    </message>
    <message>
        <source>Type a number and press Enter to go there</source>
        <translation>番号を入力して Enter を押すと移動します</translation>
    </message>
    <message>
        <source>&amp;Go to Frame…</source>
        <translation>フレームへ移動(&amp;G)…</translation>
    </message>
    <message>
        <source>Fast Forward 1000 Periods</source>
        <translation>1000 周期早送り</translation>
    </message>
    <message>
        <source>Go to Furthest Frame</source>
        <translation>到達済みの最終フレームへ</translation>
    </message>
    <message>
        <source>The frame must be a whole number from 0 to the limit of %1, not %2</source>
        <translation>フレームには 0 から上限 %1 までの整数が必要ですが、%2 になっています</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速く</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅く</translation>
    </message>
    <message>
        <source>&amp;Enlarge Selected Pane</source>
        <translation>選択中のペインを大きく表示(&amp;E)</translation>
    </message>
    <message>
        <source>Enlarge Next C&amp;hart</source>
        <translation>次のグラフを大きく表示(&amp;H)</translation>
    </message>
    <message>
        <source>Zoom Charts In</source>
        <translation>グラフをズームイン</translation>
    </message>
    <message>
        <source>Zoom Charts Out</source>
        <translation>グラフをズームアウト</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>Next Theme</source>
        <translation>次のテーマ</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>言語(&amp;G)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>エネルギー</translation>
    </message>
    <message>
        <source>energy E</source>
        <translation>エネルギー E</translation>
    </message>
    <message>
        <source>Energy error</source>
        <translation>エネルギー誤差</translation>
    </message>
    <message>
        <source>relative error</source>
        <translation>相対誤差</translation>
    </message>
    <message>
        <source>error</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>Energy error, logarithmic</source>
        <translation>エネルギー誤差（対数）</translation>
    </message>
    <message>
        <source>|relative error|</source>
        <translation>|相対誤差|</translation>
    </message>
    <message>
        <source>|error|</source>
        <translation>|誤差|</translation>
    </message>
    <message>
        <source>Displacement and %1</source>
        <translation>変位と%1</translation>
    </message>
    <message>
        <source>displacement x</source>
        <translation>変位 x</translation>
    </message>
    <message>
        <source>Distance from the exact solution</source>
        <translation>厳密解との距離</translation>
    </message>
    <message>
        <source>Distance from the reference</source>
        <translation>参照解との距離</translation>
    </message>
    <message>
        <source>distance in (x, v)</source>
        <translation>(x, v) での距離</translation>
    </message>
    <message>
        <source>Amplitude error</source>
        <translation>振幅誤差</translation>
    </message>
    <message>
        <source>Phase error</source>
        <translation>位相誤差</translation>
    </message>
    <message>
        <source>radians ahead</source>
        <translation>進み (rad)</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>角運動量</translation>
    </message>
    <message>
        <source>x × v</source>
        <translation>x × v</translation>
    </message>
    <message>
        <source>Precession</source>
        <translation>歳差</translation>
    </message>
    <message>
        <source>radians turned</source>
        <translation>回転角 (rad)</translation>
    </message>
    <message>
        <source>Simulated against wall time</source>
        <translation>シミュレーション時間と実時間</translation>
    </message>
    <message>
        <source>Steps in each displayed frame</source>
        <translation>表示フレームごとのステップ数</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>Accumulator</source>
        <translation>アキュムレータ</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>ミリ秒</translation>
    </message>
    <message>
        <source>Stutter</source>
        <translation>カクつき</translation>
    </message>
    <message>
        <source>apparent speed</source>
        <translation>見かけの速さ</translation>
    </message>
    <message>
        <source>Swarm: mean energy</source>
        <translation>粒子群: 平均エネルギー</translation>
    </message>
    <message>
        <source>Swarm: spread of energy</source>
        <translation>粒子群: エネルギーのばらつき</translation>
    </message>
    <message>
        <source>standard deviation</source>
        <translation>標準偏差</translation>
    </message>
    <message>
        <source>Swarm: escaped</source>
        <translation>粒子群: 脱出</translation>
    </message>
    <message>
        <source>share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Swarm: top speed</source>
        <translation>粒子群: 最高速度</translation>
    </message>
    <message>
        <source>Swarm: area of the patch</source>
        <translation>粒子群: パッチの面積</translation>
    </message>
    <message>
        <source>area ÷ first area</source>
        <translation>面積 ÷ 初期面積</translation>
    </message>
    <message>
        <source>There is no energy chart, because energy needs a potential and this force has none. Type one, or choose the distance from the reference in the heading above.</source>
        <translation>エネルギーの計算にはポテンシャルが必要ですが、この力にはないため、エネルギーのグラフはありません。ポテンシャルを入力するか、上の見出しで「参照解との距離」を選んでください。</translation>
    </message>
    <message>
        <source>The first row is not the scene&apos;s start. Check the start, and that each row is written before its step is taken.</source>
        <translation>最初の行がシーンの初期状態と一致しません。初期状態と、各行をステップを進める前に出力しているかを確認してください。</translation>
    </message>
    <message>
        <source>Your data follow %1.</source>
        <translation>データは%1と一致します。</translation>
    </message>
    <message>
        <source>They leave the first pane, %1, at frame %2.</source>
        <translation>最初のペイン（%1）とは、フレーム %2 で食い違います。</translation>
    </message>
    <message>
        <source>They agree with the first pane, %1, in every row.</source>
        <translation>最初のペイン（%1）と、すべての行で一致します。</translation>
    </message>
    <message>
        <source>a recording can be checked only against equal steps, and this scene has game loops or a huge step</source>
        <translation>記録は等間隔のステップとしか照合できませんが、このシーンにはゲームループか巨大ステップがあります</translation>
    </message>
    <message>
        <source>%1: the last row lies beyond the limit of %2 steps</source>
        <translation>%1: 最後の行が上限の %2 ステップを超えています</translation>
    </message>
    <message>
        <source>radial velocity</source>
        <translation>動径速度</translation>
    </message>
    <message>
        <source>frames must be whole numbers that rise from row to row, and %1 is not</source>
        <translation>フレームは行ごとに増える整数でなければなりませんが、%1 はそうなっていません</translation>
    </message>
    <message>
        <source>This is none of the stock methods.</source>
        <translation>どの標準の解法とも異なります。</translation>
    </message>
    <message>
        <source>On the unit spring, this is %1.</source>
        <translation>単位ばねでは、これは%1です。</translation>
    </message>
    <message>
        <source>On its own system, this is %1.</source>
        <translation>この系では、これは%1です。</translation>
    </message>
    <message>
        <source>velocity and time</source>
        <translation>速度と時刻</translation>
    </message>
    <message>
        <source>time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>This is %1, for forces that ignore %2.</source>
        <translation>力が%2によらなければ、これは%1です。</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>This is %1.</source>
        <translation>これは%1です。</translation>
    </message>
    <message>
        <source>%1; then the system makes %2</source>
        <translation>%1、その後、系の処理で %2</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1: 読み込めません: %2</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>フォルダーです</translation>
    </message>
    <message>
        <source>%1: the file is larger than the limit of %2 MiB</source>
        <translation>%1: ファイルが上限の %2 MiB を超えています</translation>
    </message>
    <message>
        <source>this looks like a decimal comma; write numbers with a point, as in 0.5</source>
        <translation>小数点にコンマを使っているようです。0.5 のようにピリオドで書いてください</translation>
    </message>
    <message>
        <source>a number needs a digit on both sides of its point, as in 0.5 or 1.0</source>
        <translation>数値は 0.5 や 1.0 のように、小数点の両側に数字が必要です</translation>
    </message>
    <message>
        <source>this line has a curly quote, dash or space from a word processor; retype it plainly</source>
        <translation>この行にはワープロ由来の引用符、ダッシュ、空白のいずれかがあります。半角で入力し直してください</translation>
    </message>
    <message>
        <source>text must stand in quotes, as in kind = &quot;spring&quot;</source>
        <translation>文字列は kind = &quot;spring&quot; のように引用符で囲んでください</translation>
    </message>
    <message>
        <source>not valid TOML: %1</source>
        <translation>正しい TOML ではありません: %1</translation>
    </message>
    <message>
        <source>nesting is deeper than the limit of 64</source>
        <translation>入れ子の深さが上限の 64 を超えています</translation>
    </message>
    <message>
        <source>%1 must be a finite number, not %2</source>
        <translation>%1 には有限の数が必要ですが、%2 になっています</translation>
    </message>
    <message>
        <source>%1 must be a number, without quotes</source>
        <translation>%1 は引用符なしの数値にしてください</translation>
    </message>
    <message>
        <source>%1 must be a number</source>
        <translation>%1 は数値にしてください</translation>
    </message>
    <message>
        <source>the key %1</source>
        <translation>キー %1</translation>
    </message>
    <message>
        <source>%1 must be text in quotes</source>
        <translation>%1 は引用符で囲んだ文字列にしてください</translation>
    </message>
    <message>
        <source>%1 must be true or false</source>
        <translation>%1 は true か false にしてください</translation>
    </message>
    <message>
        <source>%1 must be a table, headed [%2]</source>
        <translation>%1 は見出し [%2] を付けたテーブルにしてください</translation>
    </message>
    <message>
        <source>each %1 must be headed [[%2]], in double brackets</source>
        <translation>各 %1 には二重の角かっこの見出し [[%2]] が必要です</translation>
    </message>
    <message>
        <source>the %1 %2 The choices are: %3</source>
        <translation>%1 の値 %2 選択肢: %3</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 がありません</translation>
    </message>
    <message>
        <source>%1 is not known; did you mean %2?</source>
        <translation>%1 は不明です。%2 の誤りではありませんか？</translation>
    </message>
    <message>
        <source>No GPU works here, so the CPU computes.</source>
        <translation>使える GPU がないため、CPU で計算します。</translation>
    </message>
    <message>
        <source>%1 has no float64, so the CPU computes.</source>
        <translation>%1 は float64 に対応していないため、CPU で計算します。</translation>
    </message>
    <message>
        <source>the device %1</source>
        <translation>デバイス %1</translation>
    </message>
    <message>
        <source>%1 has no float64 on %2</source>
        <translation>%1 は %2 では float64 に対応していません</translation>
    </message>
    <message>
        <source>the GPU was lost</source>
        <translation>GPU との接続が失われました</translation>
    </message>
    <message>
        <source>the GPU is out of memory</source>
        <translation>GPU のメモリが不足しています</translation>
    </message>
    <message>
        <source>the GPU refused a kernel&apos;s buffers</source>
        <translation>GPU がカーネルのバッファーを受け付けませんでした</translation>
    </message>
    <message>
        <source>the GPU&apos;s driver refused a kernel</source>
        <translation>GPU のドライバーがカーネルを受け付けませんでした</translation>
    </message>
    <message>
        <source>a kernel did not compile: %1</source>
        <translation>カーネルをコンパイルできませんでした: %1</translation>
    </message>
    <message>
        <source>the GPU took %1 of %2 steps</source>
        <translation>GPU が進めたのは %2 ステップ中 %1 ステップでした</translation>
    </message>
    <message>
        <source>%1 is not available: %2</source>
        <translation>%1 は使用できません: %2</translation>
    </message>
    <message>
        <source>this operating system does not have it</source>
        <translation>この OS にはありません</translation>
    </message>
    <message>
        <source>graphics drivers are left alone until the next start</source>
        <translation>次回の起動までグラフィックスドライバーは使いません</translation>
    </message>
    <message>
        <source>Qt reaches it only through a display, and there is none</source>
        <translation>Qt から使うにはディスプレイが必要ですが、見つかりません</translation>
    </message>
    <message>
        <source>no working driver was found</source>
        <translation>動作するドライバーが見つかりません</translation>
    </message>
    <message>
        <source>the driver has no compute shaders</source>
        <translation>ドライバーがコンピュートシェーダーに対応していません</translation>
    </message>
    <message>
        <source>this row has %1 cells but the header has %2</source>
        <translation>この行のセルは %1 個ですが、ヘッダーは %2 個です</translation>
    </message>
    <message>
        <source>; decimal commas need `;` between the columns</source>
        <translation>。小数点にコンマを使う場合は、列を `;` で区切ってください</translation>
    </message>
    <message>
        <source>two columns of the header could be %1; rename one</source>
        <translation>ヘッダーに %1 と解釈できる列が 2 つあります。一方の名前を変えてください</translation>
    </message>
    <message>
        <source>%1 belongs at the top of the file, above [system]</source>
        <translation>%1 はファイルの先頭、[system] より上に書いてください</translation>
    </message>
    <message>
        <source>%1 must have 1 to 3 components, not %2</source>
        <translation>%1 の成分は 1～3 個でなければなりませんが、%2 個あります</translation>
    </message>
    <message>
        <source>`position` has %1 components but `velocity` has %2; if a comma there is a decimal comma, write a point</source>
        <translation>`position` の成分は %1 個ですが、`velocity` は %2 個です。小数点のつもりのコンマがあれば、ピリオドにしてください</translation>
    </message>
    <message>
        <source>%1 belongs in [system], above [system.parameters]</source>
        <translation>%1 は [system] の中、[system.parameters] より上に書いてください</translation>
    </message>
    <message>
        <source>[system] needs a `kind`, one of: %1</source>
        <translation>[system] には `kind` が必要です。選択肢: %1</translation>
    </message>
    <message>
        <source>[huge_step] needs a `frame` and a `length`</source>
        <translation>[huge_step] には `frame` と `length` が必要です</translation>
    </message>
    <message>
        <source>a pane has a `method` or a `rule`, not both</source>
        <translation>ペインに `method` と `rule` の両方は指定できません</translation>
    </message>
    <message>
        <source>a pane needs either a `method` or a `rule`</source>
        <translation>ペインには `method` か `rule` のどちらかが必要です</translation>
    </message>
    <message>
        <source>the file has format %1, which is newer than this Driftlab reads (%2); update Driftlab</source>
        <translation>ファイルの形式 %1 は、この Driftlab が読める形式（%2）より新しいものです。Driftlab を更新してください</translation>
    </message>
    <message>
        <source>there is no format %1; write format = %2</source>
        <translation>形式 %1 は存在しません。format = %2 と書いてください</translation>
    </message>
    <message>
        <source>the scene has no [system] table</source>
        <translation>シーンに [system] テーブルがありません</translation>
    </message>
    <message>
        <source>%1 is false: %2</source>
        <translation>%1 は成り立ちません: %2</translation>
    </message>
    <message>
        <source>%1 has no value</source>
        <translation>%1 に値がありません</translation>
    </message>
    <message>
        <source>%1 of the answers are right, where one should be</source>
        <translation>正解は 1 つのはずですが、%1 個あります</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of %2 characters</source>
        <translation>%1 が上限の %2 文字を超えています</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>%1 で、%2</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 checks</source>
        <translation>チェックの数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>a `question` goes with from 2 to the limit of %1 answers, each headed [[beat.answer]]</source>
        <translation>`question` には、見出し [[beat.answer]] を付けた選択肢が 2 個から上限 %1 個まで必要です</translation>
    </message>
    <message>
        <source>the first beat needs a `scene`</source>
        <translation>最初のスライドには `scene` が必要です</translation>
    </message>
    <message>
        <source>the scene %1</source>
        <translation>シーン %1</translation>
    </message>
    <message>
        <source>`speed` must be from 1/32 to the limit of 64</source>
        <translation>`speed` は 1/32 から上限 64 までにしてください</translation>
    </message>
    <message>
        <source>a lesson has from 1 to the limit of %1 beats, each headed [[beat]]</source>
        <translation>レッスンには、見出し [[beat]] を付けたスライドが 1 枚から上限 %1 枚まで必要です</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 scenes</source>
        <translation>シーンの数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>a `{` is never closed; write `{{` for the brace itself</source>
        <translation>`{` が閉じられていません。波かっこそのものは `{{` と書きます</translation>
    </message>
    <message>
        <source>in %1, the style must be 1 to 17 digits, `%`, `+%` or `n`</source>
        <translation>%1 の書式は、1～17 の桁数、`%`、`+%`、`n` のいずれかにしてください</translation>
    </message>
    <message>
        <source>the chart %1 This scene has: %2</source>
        <translation>グラフ %1 このシーンのグラフ: %2</translation>
    </message>
    <message>
        <source>there are more than the limit of 3 charts</source>
        <translation>グラフの数が上限の 3 を超えています</translation>
    </message>
    <message>
        <source>the part %1 is not one of: %2</source>
        <translation>対象 %1 は次のいずれでもありません: %2</translation>
    </message>
    <message>
        <source>`substep` is written [done, of], as in [1, 4]</source>
        <translation>`substep` は [1, 4] のように [完了数, 総数] の形で書きます</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>厳密解</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>参照解</translation>
    </message>
    <message>
        <source>Own rule</source>
        <translation>独自の更新式</translation>
    </message>
    <message>
        <source>the rule of pane %1, %2</source>
        <translation>ペイン %1 の更新式、%2</translation>
    </message>
    <message>
        <source>`position` is under the floor</source>
        <translation>`position` が床より下にあります</translation>
    </message>
    <message>
        <source>an orbit cannot start at the centre, where the force is infinite; give `position` a distance from it</source>
        <translation>中心では力が無限大になるため、軌道をそこから始めることはできません。`position` を中心から離してください</translation>
    </message>
    <message>
        <source>The body hits the centre at t = %1. No step can resolve that pass.</source>
        <translation>物体は t = %1 で中心に衝突します。どんな刻み幅でもこの通過は捉えられません。</translation>
    </message>
    <message>
        <source>The step cannot resolve the pass at r = %1: it moves the body farther than that.</source>
        <translation>この刻み幅では r = %1 での通過を捉えられません。1 ステップの移動量がその距離を超えます。</translation>
    </message>
    <message>
        <source>Use well over %1 substeps.</source>
        <translation>サブステップ数を %1 より十分多くしてください。</translation>
    </message>
    <message>
        <source>Shorten the frame.</source>
        <translation>フレーム時間を短くしてください。</translation>
    </message>
    <message>
        <source>the precision %1 is not one of: %2</source>
        <translation>精度 %1 は次のいずれでもありません: %2</translation>
    </message>
    <message>
        <source>%1 must be %2, not %3</source>
        <translation>%1 には %2が必要ですが、%3 になっています</translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation>有限の数</translation>
    </message>
    <message>
        <source>greater than 0</source>
        <translation>0 より大きい値</translation>
    </message>
    <message>
        <source>0 or more</source>
        <translation>0 以上の値</translation>
    </message>
    <message>
        <source>within the limit of %1</source>
        <translation>上限 %1 以内の値</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>%1 以上の値</translation>
    </message>
    <message>
        <source>%1 must be from %2 to the limit of %3, not %4</source>
        <translation>%1 には %2 から上限 %3 までの値が必要ですが、%4 になっています</translation>
    </message>
    <message>
        <source>a patch needs a system in one dimension</source>
        <translation>パッチには 1 次元の系が必要です</translation>
    </message>
    <message>
        <source>a ring needs two or three dimensions, and a start further from the origin than `position_spread`</source>
        <translation>環には 2 次元か 3 次元の系と、原点から `position_spread` より離れた初期位置が必要です</translation>
    </message>
    <message>
        <source>the %1 moves in %2 dimension, not %3</source>
        <translation>%1 は %3 次元ではなく %2 次元で運動します</translation>
    </message>
    <message>
        <source>the %1 moves in %2 dimensions, not %3</source>
        <translation>%1 は %3 次元ではなく %2 次元で運動します</translation>
    </message>
    <message>
        <source>a scene has from 1 to the limit of %1 panes, not %2</source>
        <translation>シーンのペインは 1 個から上限 %1 個までですが、%2 個あります</translation>
    </message>
    <message>
        <source>small swings grow steadily</source>
        <translation>小さな振動が一定の速さで増大します</translation>
    </message>
    <message>
        <source>each step multiplies a small swing by %1</source>
        <translation>小さな振動がステップごとに %1 倍になります</translation>
    </message>
    <message>
        <source>At %1 steps a period (ωh = %2), %3.</source>
        <translation>1 周期あたり %1 ステップ（ωh = %2）では、%3。</translation>
    </message>
    <message>
        <source>It would hold with 1 substep.</source>
        <translation>サブステップ数 1 なら安定します。</translation>
    </message>
    <message>
        <source>It would hold with %1 substeps.</source>
        <translation>サブステップ数 %1 なら安定します。</translation>
    </message>
    <message>
        <source>No number of substeps would hold it.</source>
        <translation>サブステップをいくら増やしても安定しません。</translation>
    </message>
    <message>
        <source>Holding it would take more than %1 substeps.</source>
        <translation>安定させるには %1 を超えるサブステップ数が必要です。</translation>
    </message>
    <message>
        <source>%1 cannot name a parameter: use letters, digits and `_`, and none of x, v, t, h, dt and pi</source>
        <translation>%1 はパラメーター名にできません。英字、数字、`_` を使い、x、v、t、h、dt、pi は避けてください</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 parameters</source>
        <translation>パラメーターの数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>The potential does not match the force, so the energy means little. At x = %1 it implies an acceleration of %2, not %3.</source>
        <translation>ポテンシャルが力と一致しないため、エネルギーにはほとんど意味がありません。x = %1 でポテンシャルから求めた加速度は、%3 ではなく %2 です。</translation>
    </message>
    <message>
        <source>the force takes more than the limit of %1 operations</source>
        <translation>力の演算数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>%1 is written %2</source>
        <translation>%1 は %2 の形で書きます</translation>
    </message>
    <message>
        <source>a step takes more than the limit of %1 operations, where a sine counts as 50</source>
        <translation>1 ステップの演算数が上限の %1 を超えています（sin は 50 と数えます）</translation>
    </message>
    <message>
        <source>a single number is needed here, not a vector; take its `length(…)` or `.x`</source>
        <translation>ここにはベクトルではなくスカラーが必要です。`length(…)` か `.x` を使ってください</translation>
    </message>
    <message>
        <source>a vector is needed here, not a single number; build one with `vec(…)`</source>
        <translation>ここにはスカラーではなくベクトルが必要です。`vec(…)` で作ってください</translation>
    </message>
    <message>
        <source>%1 cannot be assigned: the clock sets it</source>
        <translation>%1 はクロックが設定するため、代入できません</translation>
    </message>
    <message>
        <source>%1 is a function; its arguments follow in brackets</source>
        <translation>%1 は関数です。後ろに引数をかっこで囲んで書いてください</translation>
    </message>
    <message>
        <source>two vectors cannot be multiplied; use `dot(a, b)` or their components</source>
        <translation>ベクトルどうしは掛けられません。`dot(a, b)` か成分を使ってください</translation>
    </message>
    <message>
        <source>nothing can be divided by a vector; divide by its `length(…)`</source>
        <translation>ベクトルでは割れません。その `length(…)` で割ってください</translation>
    </message>
    <message>
        <source>%1 cannot join a vector and a single number</source>
        <translation>%1 はベクトルとスカラーの間には使えません</translation>
    </message>
    <message>
        <source>%1 is not a function; write `*` to multiply</source>
        <translation>%1 は関数ではありません。掛け算には `*` を書いてください</translation>
    </message>
    <message>
        <source>`accel` can be called in a rule only</source>
        <translation>`accel` は更新式の中でしか呼び出せません</translation>
    </message>
    <message>
        <source>`accel` is written `accel(x, v)` or `accel(x, v, t)`</source>
        <translation>`accel` は `accel(x, v)` または `accel(x, v, t)` の形で書きます</translation>
    </message>
    <message>
        <source>the rule is longer than the limit of %1 lines</source>
        <translation>更新式が上限の %1 行を超えています</translation>
    </message>
    <message>
        <source>the rule is empty; it needs lines such as `x += v*h`</source>
        <translation>更新式が空です。`x += v*h` のような行が必要です</translation>
    </message>
    <message>
        <source>a formula is a single expression, on one line</source>
        <translation>式は 1 つだけ、1 行で書いてください</translation>
    </message>
    <message>
        <source>the line is longer than the limit of %1 names, numbers and signs</source>
        <translation>この行の名前・数値・記号の数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>%1 has no meaning in a rule</source>
        <translation>%1 は更新式では使えません</translation>
    </message>
    <message>
        <source>the line ends where %1 should follow</source>
        <translation>%1が続くはずのところで行が終わっています</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>%1が必要なところに %2 があります</translation>
    </message>
    <message>
        <source>an operator is missing before %1; write `*` to multiply</source>
        <translation>%1 の前に演算子がありません。掛け算には `*` を書いてください</translation>
    </message>
    <message>
        <source>this `)` closes no bracket</source>
        <translation>この `)` に対応する開きかっこがありません</translation>
    </message>
    <message>
        <source>the end of the line</source>
        <translation>行末</translation>
    </message>
    <message>
        <source>a name to assign to</source>
        <translation>代入先の名前</translation>
    </message>
    <message>
        <source>`=`, `+=` or `-=`</source>
        <translation>`=`、`+=`、`-=` のいずれか</translation>
    </message>
    <message>
        <source>nesting is deeper than the limit of %1</source>
        <translation>入れ子の深さが上限の %1 を超えています</translation>
    </message>
    <message>
        <source>a number, a name or `(`</source>
        <translation>数値、名前、`(` のいずれか</translation>
    </message>
    <message>
        <source>the number %1 is out of range</source>
        <translation>数値 %1 は範囲外です</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>%1 行 %2 列: %3</translation>
    </message>
    <message>
        <source>a swarm of %1 in each pane needs %2 GB, and %3 has %4 GB for it; the most that fit are %5</source>
        <translation>各ペイン %1 個の粒子群には %2 GB 必要ですが、%3 で使えるのは %4 GB です。収まるのは最大 %5 個です</translation>
    </message>
    <message>
        <source>The swarm does not run: %1.</source>
        <translation>粒子群を実行できません: %1。</translation>
    </message>
    <message>
        <source>%1. The CPU computes instead.</source>
        <translation>%1。代わりに CPU で計算します。</translation>
    </message>
    <message>
        <source>%1 failed: %2. The CPU has taken over.</source>
        <translation>%1 でエラーが発生しました: %2。CPU が計算を引き継ぎました。</translation>
    </message>
    <message>
        <source>Driftlab did not close properly last time, and there is work that was not saved. Bring it back?</source>
        <translation>前回 Driftlab が正常に終了せず、保存されていない作業が残っています。復元しますか？</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>Ask Me &amp;Later</source>
        <translation>後で確認(&amp;L)</translation>
    </message>
    <message>
        <source>there is no display to open a window on. Without one, try:
  driftlab simulate SCENE</source>
        <translation>ウィンドウを開くディスプレイがありません。ディスプレイなしでは次を試してください:
  driftlab simulate SCENE</translation>
    </message>
    <message>
        <source>Last time, Driftlab stopped while it was starting the graphics driver. Compute on the CPU this time?</source>
        <translation>前回、Driftlab はグラフィックスドライバーの起動中に停止しました。今回は CPU で計算しますか？</translation>
    </message>
    <message>
        <source>Use the &amp;CPU</source>
        <translation>CPU を使う(&amp;C)</translation>
    </message>
    <message>
        <source>Try the &amp;GPU Again</source>
        <translation>GPU を再試行(&amp;G)</translation>
    </message>
    <message>
        <source>there is no `.%1` here: the value has only %2</source>
        <translation>ここでは `.%1` は使えません。この値には%2しかありません</translation>
    </message>
    <message>
        <source>one component</source>
        <translation>成分が 1 つ</translation>
    </message>
    <message>
        <source>two components</source>
        <translation>成分が 2 つ</translation>
    </message>
    <message>
        <source>The panes cost the same. Substeps × force evaluations a step: %1.</source>
        <translation>全ペインのコストがそろいました。サブステップ数 × 1 ステップの力の評価回数は、%1 です。</translation>
    </message>
    <message>
        <source>An export is still running. Quit without it?</source>
        <translation>書き出しがまだ終わっていません。中止して終了しますか？</translation>
    </message>
    <message>
        <source>the table would start at frame %1, after its last frame, %2</source>
        <translation>表の開始フレーム %1 が、最後のフレーム %2 より後になっています</translation>
    </message>
    <message>
        <source>The numbers behind the charts, with a row for each frame.</source>
        <translation>グラフの元になる数値を、1 フレームにつき 1 行で書き出します。</translation>
    </message>
    <message>
        <source>The lifetime is now %1 s, so that particles outlive the step.</source>
        <translation>粒子がこのステップを生き延びるよう、寿命を %1 s にしました。</translation>
    </message>
    <message>
        <source>%1 has changed, but is not reloaded, since edits made here are unsaved.</source>
        <translation>%1 が変更されましたが、ここでの編集が未保存のため、再読み込みしません。</translation>
    </message>
    <message>
        <source>Reload the file</source>
        <translation>ファイルを再読み込み</translation>
    </message>
    <message>
        <source>The file has changed: save a copy</source>
        <translation>ファイルが変更されています：コピーを保存</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>標準出力</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>中断されました</translation>
    </message>
    <message>
        <source>Some characters could not be read: save a copy</source>
        <translation>読めない文字があります: コピーを保存</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8, so some of its characters cannot be read. Save it as UTF-8.</source>
        <translation>%1 は UTF-8 ではないため、読めない文字があります。UTF-8 で保存し直してください。</translation>
    </message>
    <message>
        <source>%1 has letters that could not be read, and may stand for two names; save the file as UTF-8</source>
        <translation>%1 には読めない文字があり、二つの名前を区別できません。ファイルを UTF-8 で保存し直してください</translation>
    </message>
    <message>
        <source>no reference</source>
        <translation>参照解なし</translation>
    </message>
    <message>
        <source>The reference ends at t = %1: this motion magnifies its errors too much to trust it further.</source>
        <translation>参照解は t = %1 で終わります。この運動は誤差を大きく増幅するため、その先は信頼できません。</translation>
    </message>
    <message>
        <source>there is not enough memory for a clip of %1; the largest that fits is %2</source>
        <translation>%1 のクリップにはメモリが足りません。収まる最大のサイズは %2 です</translation>
    </message>
    <message>
        <source>the true motion cannot be followed here</source>
        <translation>ここでは真の運動を追跡できません</translation>
    </message>
    <message>
        <source>true energy, in a slice</source>
        <translation>真のエネルギー(断面)</translation>
    </message>
    <message>
        <source>%1 is not known.</source>
        <translation>%1 は不明です。</translation>
    </message>
    <message>
        <source>a file cannot hold the fraction %1; write %2</source>
        <translation>ファイルには分数 %1 を書けません。%2 と書いてください</translation>
    </message>
    <message>
        <source>a choice is between two vectors or two numbers, not one of each</source>
        <translation>選択肢は両方ともベクトルか、両方とも数でなければなりません</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>実行されません</translation>
    </message>
    <message>
        <source>%1, kept from the last step</source>
        <translation>%1(前のステップから保持)</translation>
    </message>
    <message>
        <source>this `else` follows no `if` at the same indentation</source>
        <translation>この `else` に対応する同じ字下げの `if` がありません</translation>
    </message>
    <message>
        <source>a `keep` line cannot stand inside an `if`</source>
        <translation>`keep` の行は `if` の中には置けません</translation>
    </message>
    <message>
        <source>`=` and a first value</source>
        <translation>`=` と初期値</translation>
    </message>
    <message>
        <source>this branch is empty; indent its lines, or put them in braces</source>
        <translation>この分岐は空です。行を字下げするか、波かっこで囲んでください</translation>
    </message>
    <message>
        <source>comparisons cannot be chained; write `a &lt; b and b &lt; c`</source>
        <translation>比較は連結できません。`a &lt; b and b &lt; c` と書いてください</translation>
    </message>
    <message>
        <source>%1 is kept from step to step already</source>
        <translation>%1 はすでにステップ間で保持されています</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 `keep` lines</source>
        <translation>`keep` の行が上限の %1 行を超えています</translation>
    </message>
    <message>
        <source>a `keep` line runs before the first step, so it cannot read %1; it can read `x`, `v`, `t`, `h`, parameters and earlier `keep` lines</source>
        <translation>`keep` の行は最初のステップの前に実行されるため、%1 は読めません。読めるのは `x`、`v`、`t`、`h`、パラメーター、前の `keep` の行です</translation>
    </message>
    <message>
        <source>%1 must stay a vector or a number, as its `keep` line starts it; `0*v` is the vector 0</source>
        <translation>%1 は `keep` の行と同じくベクトルか数のままでなければなりません。ゼロベクトルは `0*v` です</translation>
    </message>
    <message>
        <source>%1 is set in only some branches of an `if`; give it a value before that</source>
        <translation>%1 は `if` の一部の分岐でしか設定されていません。その前に値を与えてください</translation>
    </message>
    <message>
        <source>%1 is not known yet. To carry it from step to step it needs a `keep` line, such as `%2`</source>
        <translation>%1 はまだ定義されていません。ステップ間で引き継ぐには `%2` のような `keep` の行が必要です</translation>
    </message>
    <message>
        <source>does not converge</source>
        <translation>収束しない</translation>
    </message>
    <message>
        <source>Order with drag</source>
        <translation>抵抗があるときの次数</translation>
    </message>
    <message>
        <source>This is %1, with v half a step behind.</source>
        <translation>これは %1 で、v は半ステップ遅れています。</translation>
    </message>
    <message>
        <source>This is %1, with v half a step ahead.</source>
        <translation>これは %1 で、v は半ステップ進んでいます。</translation>
    </message>
    <message>
        <source>This has the positions of %1, but not its velocities.</source>
        <translation>位置は %1 と同じですが、速度は異なります。</translation>
    </message>
    <message>
        <source>It does not converge: a shorter step brings it no closer to the true motion.</source>
        <translation>収束しません。ステップを短くしても真の運動に近づきません。</translation>
    </message>
    <message>
        <source>With drag it does not converge.</source>
        <translation>抵抗があると収束しません。</translation>
    </message>
    <message>
        <source>this `;` ends the branch before it has begun</source>
        <translation>この `;` のため、分岐が始まる前に終わっています</translation>
    </message>
    <message>
        <source>%1 is kept, but no line changes it.</source>
        <translation>%1 は保持されていますが、どの行も変更していません。</translation>
    </message>
    <message>
        <source>%1 is set after `x` has moved, so it is no earlier position.</source>
        <translation>%1 は `x` が動いた後に設定されるため、前の位置になっていません。</translation>
    </message>
    <message>
        <source>No line sets `v`, which the energy and the order need.</source>
        <translation>エネルギーと次数に必要な `v` を設定する行がありません。</translation>
    </message>
    <message>
        <source>The order counts the error in v too; the positions are as good as that method&apos;s.</source>
        <translation>次数には v の誤差も含まれます。位置の精度はその手法と同じです。</translation>
    </message>
    <message>
        <source>Set it on an earlier line, or with `keep` if it comes from the last step.</source>
        <translation>前の行で設定するか、前のステップから引き継ぐ値なら `keep` で設定してください。</translation>
    </message>
    <message>
        <source>Edit this formula…</source>
        <translation>この式を編集…</translation>
    </message>
    <message>
        <source>Chart a formula…</source>
        <translation>式をグラフにする…</translation>
    </message>
    <message>
        <source>The formula to chart</source>
        <translation>グラフにする式</translation>
    </message>
    <message>
        <source>Enter removes this chart.</source>
        <translation>Enter でこのグラフを削除します。</translation>
    </message>
    <message>
        <source>Chart a formula</source>
        <translation>式をグラフにする</translation>
    </message>
    <message>
        <source>Remove a chart</source>
        <translation>グラフを削除</translation>
    </message>
    <message>
        <source>Only the picture, with all panes in it</source>
        <translation>図のみ（すべてのペインを重ねる）</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>ギャラリー</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Functions: %1</source>
        <translation>関数：%1</translation>
    </message>
    <message>
        <source>A formula in x, v and t. Any other name becomes a slider.</source>
        <translation>x、v、t の式です。ほかの名前はスライダーになります。</translation>
    </message>
    <message>
        <source>The potential no longer fitted the force, and was cleared.</source>
        <translation>ポテンシャルが力と合わなくなったため、消去しました。</translation>
    </message>
    <message>
        <source>Derived from the force.</source>
        <translation>力から導きました。</translation>
    </message>
    <message>
        <source>v as v·h; sideways ×%1</source>
        <translation>v は v·h、横方向は ×%1</translation>
    </message>
    <message>
        <source>to the star</source>
        <translation>恒星の方向</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>次のフレーム</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>次の行</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>ギャラリー(&amp;G)…</translation>
    </message>
    <message>
        <source>In a pane, drag the body or the tip of its arrow to set the start. Scroll to zoom, drag the background to pan, and double-click it to fit. In three dimensions a drag turns the view, and with Shift it pans.</source>
        <translation>ペインで物体か矢印の先をドラッグすると、初期状態が変わります。スクロールで拡大縮小、背景のドラッグで移動、ダブルクリックで全体表示です。3次元ではドラッグで回転し、Shift を押しながらだと移動します。</translation>
    </message>
    <message>
        <source>Save &amp;Lesson As…</source>
        <translation>レッスンに名前を付けて保存(&amp;L)…</translation>
    </message>
    <message>
        <source>Close &amp;the Lesson</source>
        <translation>レッスンを閉じる(&amp;T)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Beat or Frame</source>
        <translation>前のスライドまたはフレーム(&amp;V)</translation>
    </message>
    <message>
        <source>Return to the &amp;Lesson</source>
        <translation>レッスンに戻る(&amp;L)</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Pan or Turn Left</source>
        <translation>左へ移動または回転</translation>
    </message>
    <message>
        <source>Pan or Turn Right</source>
        <translation>右へ移動または回転</translation>
    </message>
    <message>
        <source>Pan or Turn Up</source>
        <translation>上へ移動または回転</translation>
    </message>
    <message>
        <source>Pan or Turn Down</source>
        <translation>下へ移動または回転</translation>
    </message>
    <message>
        <source>Pan Left</source>
        <translation>左へ移動</translation>
    </message>
    <message>
        <source>Pan Right</source>
        <translation>右へ移動</translation>
    </message>
    <message>
        <source>Pan Up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Pan Down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>&amp;Overlay</source>
        <translation>重ねる(&amp;O)</translation>
    </message>
    <message>
        <source>Show the Co&amp;de</source>
        <translation>コードを表示(&amp;D)</translation>
    </message>
    <message>
        <source>Ca&amp;mera</source>
        <translation>カメラ(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>全体(&amp;F)</translation>
    </message>
    <message>
        <source>F&amp;ollow</source>
        <translation>追う(&amp;O)</translation>
    </message>
    <message>
        <source>Cha&amp;rts</source>
        <translation>グラフ(&amp;R)</translation>
    </message>
    <message>
        <source>Show What Lies &amp;Ahead</source>
        <translation>この先を表示(&amp;A)</translation>
    </message>
    <message>
        <source>… and %1 more warnings</source>
        <translation>… ほかに警告が %1 件</translation>
    </message>
    <message>
        <source>All panes</source>
        <translation>すべてのペイン</translation>
    </message>
    <message>
        <source>true motion</source>
        <translation>真の運動</translation>
    </message>
    <message>
        <source>step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>step h = %1</source>
        <translation>刻み h = %1</translation>
    </message>
    <message>
        <source>step %1/%2 · t = %3</source>
        <translation>ステップ %1/%2 · t = %3</translation>
    </message>
    <message>
        <source>potential</source>
        <translation>ポテンシャル</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>エネルギー</translation>
    </message>
    <message>
        <source>older inward</source>
        <translation>内側ほど古い</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>position x</source>
        <translation>位置 x</translation>
    </message>
    <message>
        <source>Own rule %1</source>
        <translation>独自の規則 %1</translation>
    </message>
    <message>
        <source>to advance by lines, a beat needs the `line` at which it ends, in the step view</source>
        <translation>1行ずつ進めるには、ステップ表示で、終わりの行を `line` に指定します</translation>
    </message>
    <message>
        <source>a mark has up to the limit of %1 points, and no more labels than points</source>
        <translation>マークの点は上限の %1 個までで、ラベルは点の数までです</translation>
    </message>
    <message>
        <source>a mark needs `lines` or `points`</source>
        <translation>マークには `lines` か `points` が必要です</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 marks</source>
        <translation>マークが上限の %1 個を超えています</translation>
    </message>
    <message>
        <source>`bounds` is written [left, right, bottom, top], with back and front after them in three dimensions</source>
        <translation>`bounds` は [左, 右, 下, 上] と書き、3次元では続けて奥と手前を書きます</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 formulas to plot</source>
        <translation>グラフにする式が上限の %1 個を超えています</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>fit</source>
        <translation>近似直線</translation>
    </message>
    <message>
        <source>The invariant no longer fitted the equations, and was cleared.</source>
        <translation>不変量が方程式に合わなくなったため、消去しました。</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>方程式</translation>
    </message>
    <message>
        <source>Invariant</source>
        <translation>不変量</translation>
    </message>
    <message>
        <source>A line for each variable, such as x&apos; = -k*x. Any other name becomes a slider.</source>
        <translation>x&apos; = -k*x のように、変数ごとに 1 行書きます。それ以外の名前はスライダーになります。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>広がり</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>軸</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>縦</translation>
    </message>
    <message>
        <source>In depth</source>
        <translation>奥行き</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation>壁 %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>At</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法線</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反発係数</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚さ</translation>
    </message>
    <message>
        <source>solid</source>
        <translation>無限</translation>
    </message>
    <message>
        <source>Add a wall</source>
        <translation>壁を追加</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>The error allowed in a step, such as 1e-6. The pane then chooses its own steps; 0 is none.</source>
        <translation>1 ステップに許す誤差です（例: 1e-6）。指定するとペインが自分で刻み幅を選びます。0 は「なし」です。</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>ずれ</translation>
    </message>
    <message>
        <source>Added to the first component of this pane&apos;s start.</source>
        <translation>このペインの初期値の第 1 成分に加えます。</translation>
    </message>
    <message>
        <source>Swept contact</source>
        <translation>スイープ接触</translation>
    </message>
    <message>
        <source>Cut the step at the moment of impact, and do not wait for its end.</source>
        <translation>ステップの終わりを待たず、衝突の瞬間でステップを区切ります。</translation>
    </message>
    <message>
        <source>truly ×%1</source>
        <translation>真の値は ×%1</translation>
    </message>
    <message>
        <source>%1, more with each round</source>
        <translation>%1（反復ごとに増加）</translation>
    </message>
    <message>
        <source>A Poincaré section needs a force that repeats in time, two degrees of freedom or three variables. A scene&apos;s file can also give its own `section`.</source>
        <translation>ポアンカレ断面には、時間について周期的な力、2 つの自由度、または 3 つの変数が必要です。シーンのファイルで `section` を指定することもできます。</translation>
    </message>
    <message>
        <source>%1 crossings</source>
        <translation>交差 %1 回</translation>
    </message>
    <message>
        <source>by t = %1</source>
        <translation>t = %1 まで</translation>
    </message>
    <message>
        <source>when %1 rises through 0</source>
        <translation>%1 が 0 を上向きに横切るとき</translation>
    </message>
    <message>
        <source>%1 across, %2 up</source>
        <translation>横は %1、縦は %2</translation>
    </message>
    <message>
        <source>invariant</source>
        <translation>不変量</translation>
    </message>
    <message>
        <source>Stability Re&amp;gion</source>
        <translation>安定領域(&amp;G)</translation>
    </message>
    <message>
        <source>P&amp;oincaré Section</source>
        <translation>ポアンカレ断面(&amp;O)</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>棄却</translation>
    </message>
    <message>
        <source>unsolved at frame %1</source>
        <translation>フレーム %1 で解なし</translation>
    </message>
    <message>
        <source>stopped at frame %1</source>
        <translation>フレーム %1 で停止</translation>
    </message>
    <message>
        <source>invariant error %1</source>
        <translation>不変量の誤差 %1</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 ステップ</translation>
    </message>
    <message>
        <source>%1 rejected</source>
        <translation>棄却 %1 回</translation>
    </message>
    <message>
        <source>swept</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>tolerance %1</source>
        <translation>許容誤差 %1</translation>
    </message>
    <message>
        <source>Invariant&apos;s error</source>
        <translation>不変量の誤差</translation>
    </message>
    <message>
        <source>Invariant&apos;s error, logarithmic</source>
        <translation>不変量の誤差（対数）</translation>
    </message>
    <message>
        <source>Swarm: mean invariant</source>
        <translation>粒子群: 不変量の平均</translation>
    </message>
    <message>
        <source>Swarm: spread of the invariant</source>
        <translation>粒子群: 不変量のばらつき</translation>
    </message>
    <message>
        <source>These equations have no invariant. Type one, or choose another chart in the heading above.</source>
        <translation>この方程式には不変量がありません。入力するか、上の見出しで別のグラフを選んでください。</translation>
    </message>
    <message>
        <source>Gap from the first pane</source>
        <translation>最初のペインとの差</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>刻み幅</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>計算コスト</translation>
    </message>
    <message>
        <source>%1; then a wall makes %2</source>
        <translation>%1、その後に壁で %2</translation>
    </message>
    <message>
        <source>error ≈ %1</source>
        <translation>誤差 ≈ %1</translation>
    </message>
    <message>
        <source>round %1: residual %2</source>
        <translation>反復 %1: 残差 %2</translation>
    </message>
    <message>
        <source>no solution is found</source>
        <translation>解が見つかりません</translation>
    </message>
    <message>
        <source>The problem is stiff: a decay with λ = %1 holds an explicit step to about %2, whatever the tolerance. Use an implicit method.</source>
        <translation>硬い問題です。λ = %1 の減衰があるため、許容誤差によらず陽的なステップは約 %2 に制限されます。陰的な方法を使ってください。</translation>
    </message>
    <message>
        <source>The tolerance holds the step to about %1. Loosen it, shorten the frame, or use a method of higher order.</source>
        <translation>許容誤差のために刻み幅が約 %1 に制限されています。許容誤差を緩めるか、フレームを短くするか、高次の方法を使ってください。</translation>
    </message>
    <message>
        <source>The step shrank to nothing at t = %1. Either the motion has a singularity there, such as a collision or a jump in the force, or the tolerance asks for more digits than the precision has.</source>
        <translation>t = %1 で刻み幅がほぼ 0 になりました。衝突や力の跳びなどの特異点があるか、許容誤差が精度を超える桁数を求めています。</translation>
    </message>
    <message>
        <source>At t = %1, one frame took more than the limit of %2 steps.</source>
        <translation>t = %1 で、1 フレームのステップ数が上限の %2 を超えました。</translation>
    </message>
    <message>
        <source>A frame takes about %1 steps.</source>
        <translation>1 フレームに約 %1 ステップかかります。</translation>
    </message>
    <message>
        <source>The substeps have no effect, because the tolerance chooses the steps.</source>
        <translation>許容誤差が刻み幅を決めるため、サブステップは効果がありません。</translation>
    </message>
    <message>
        <source>%1 needs a position and a velocity, which first-order equations do not have; these methods run on them: %2</source>
        <translation>%1 には位置と速度が必要ですが、1 階の方程式にはありません。使える方法は次のとおりです: %2</translation>
    </message>
    <message>
        <source>a method with memory cannot have a tolerance, because its memory suits only steps of one length</source>
        <translation>記憶を持つ方法には許容誤差を指定できません。記憶は一定の刻み幅にしか合わないためです</translation>
    </message>
    <message>
        <source>a wall needs %1 with as many components as the position has, which is %2</source>
        <translation>壁の %1 には、位置と同じ %2 個の成分が必要です</translation>
    </message>
    <message>
        <source>The step is too long for the fastest decay (hλ = %1): each step multiplies it by %2.</source>
        <translation>最も速い減衰（hλ = %1）に対して刻み幅が長すぎます。1 ステップごとに %2 倍になります。</translation>
    </message>
    <message>
        <source>these equations have no split into `x` and `v`, so the rule must work on `y` and call `slope`, as in `y += slope(y, t)*h`</source>
        <translation>この方程式は `x` と `v` に分かれていないため、ルールは `y += slope(y, t)*h` のように `y` を扱い、`slope` を呼ぶ必要があります</translation>
    </message>
    <message>
        <source>the two sides of a `solve` must be of one kind: numbers, vectors or whole states</source>
        <translation>`solve` の両辺は同じ種類（数、ベクトル、状態全体のいずれか）でなければなりません</translation>
    </message>
    <message>
        <source>a whole state is needed here, such as `y` or a slope</source>
        <translation>ここには `y` や傾きのような状態全体が必要です</translation>
    </message>
    <message>
        <source>%1 cannot join a vector and a whole state</source>
        <translation>%1 でベクトルと状態全体をつなぐことはできません</translation>
    </message>
    <message>
        <source>first-order equations have no `accel`; their rates are `slope(y, t)`</source>
        <translation>1 階の方程式に `accel` はありません。変化率は `slope(y, t)` です</translation>
    </message>
    <message>
        <source>`slope` can be called in a rule only</source>
        <translation>`slope` はルールの中でしか呼べません</translation>
    </message>
    <message>
        <source>%1 has a line already</source>
        <translation>%1 の行はすでにあります</translation>
    </message>
    <message>
        <source>a rule has one `estimate` line, outside any `if`</source>
        <translation>`estimate` の行はルールに 1 つだけで、`if` の外に置きます</translation>
    </message>
    <message>
        <source>a variable&apos;s name</source>
        <translation>変数の名前</translation>
    </message>
    <message>
        <source>the equations are of first order; write a second derivative as two lines, such as `x&apos; = v` and `v&apos; = -x`</source>
        <translation>方程式は 1 階です。2 階の微分は `x&apos; = v` と `v&apos; = -x` のように 2 行に分けてください</translation>
    </message>
    <message>
        <source>the state and its memory have more than the limit of %1 numbers</source>
        <translation>状態と記憶の数値が上限の %1 個を超えています</translation>
    </message>
    <message>
        <source>the estimate has more numbers than the state</source>
        <translation>誤差の推定値の成分が状態より多くなっています</translation>
    </message>
    <message>
        <source>there is no equation; write one for each variable, such as `x&apos; = -x`</source>
        <translation>方程式がありません。`x&apos; = -x` のように変数ごとに 1 つ書いてください</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 variables</source>
        <translation>変数が上限の %1 個を超えています</translation>
    </message>
    <message>
        <source>a line without a prime only names a value for the lines below; for a rate, write %1</source>
        <translation>プライムのない行は、後の行で使う値に名前を付けるだけです。変化率なら %1 と書いてください</translation>
    </message>
    <message>
        <source>the variable %1</source>
        <translation>変数 %1</translation>
    </message>
    <message>
        <source>`axes` names two or three different variables</source>
        <translation>`axes` には異なる変数を 2 つか 3 つ指定します</translation>
    </message>
    <message>
        <source>`start` needs a value for %1</source>
        <translation>`start` に %1 の値が必要です</translation>
    </message>
    <message>
        <source>These equations do not keep the invariant: near the start it changes at a rate of %1.</source>
        <translation>この方程式は不変量を保存しません。初期値の近くでの変化率は %1 です。</translation>
    </message>
    <message>
        <source>`section` is three formulas: the one that rises through 0, the one across and the one up</source>
        <translation>`section` は 3 つの式です。0 を上向きに横切る式、横軸の式、縦軸の式を指定します</translation>
    </message>
    <message>
        <source>a swarm of first-order equations is a cloud</source>
        <translation>1 階の方程式の粒子群は雲の形だけです</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 walls</source>
        <translation>壁が上限の %1 個を超えています</translation>
    </message>
    <message>
        <source>`normal` must have a direction, towards the wall&apos;s free side</source>
        <translation>`normal` には、壁の空いている側への向きが必要です</translation>
    </message>
    <message>
        <source>the body starts inside wall %1; `normal` points towards the free side</source>
        <translation>物体の初期位置が壁 %1 の中にあります。`normal` は空いている側を指します</translation>
    </message>
    <message>
        <source>a pane with a tolerance chooses its own steps, so a game loop or a huge step cannot choose them too</source>
        <translation>許容誤差のあるペインは自分で刻み幅を選ぶため、ゲームループや巨大ステップとは併用できません</translation>
    </message>
    <message>
        <source>%1 is a variable, and cannot be a parameter too</source>
        <translation>%1 は変数なので、パラメータにはできません</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>Its group</source>
        <translation>所属するグループ</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>物体の数</translation>
    </message>
    <message>
        <source>Stiffness k</source>
        <translation>硬さ k</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>減衰</translation>
    </message>
    <message>
        <source>Its links</source>
        <translation>この物体のリンク</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Link or unlink</source>
        <translation>リンクの追加・解除</translation>
    </message>
    <message>
        <source>body</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Type the number of the other body.</source>
        <translation>相手の物体の番号を入力します。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Click a body to select it, or type its number. A right click adds, pins, links and deletes bodies.</source>
        <translation>物体をクリックするか番号を入力して選びます。右クリックで物体の追加、固定、リンク、削除ができます。</translation>
    </message>
    <message>
        <source>Outside acceleration</source>
        <translation>外部の加速度</translation>
    </message>
    <message>
        <source>Pair potential, in r, m1 and m2</source>
        <translation>対ポテンシャル(r、m1、m2 の式)</translation>
    </message>
    <message>
        <source>Link potential, in r, k and rest</source>
        <translation>リンクのポテンシャル(r、k、rest の式)</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>反復回数</translation>
    </message>
    <message>
        <source>How often a position-based step goes through the links.</source>
        <translation>位置ベース法の1ステップがリンクを巡る回数です。</translation>
    </message>
    <message>
        <source>That never happens here. The scene&apos;s file can choose another cut, with the key &quot;section&quot;.</source>
        <translation>ここでは一度も起こりません。シーンのファイルでキー &quot;section&quot; を使うと、別の断面を選べます。</translation>
    </message>
    <message>
        <source>There are too many bodies to work a step out by hand.</source>
        <translation>物体が多すぎて、ステップを手計算で示せません。</translation>
    </message>
    <message>
        <source>Add a body here</source>
        <translation>ここに物体を追加</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>固定を解除</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定する</translation>
    </message>
    <message>
        <source>Unlink from body %1</source>
        <translation>物体 %1 とのリンクを解除</translation>
    </message>
    <message>
        <source>Link to body %1</source>
        <translation>物体 %1 とリンク</translation>
    </message>
    <message>
        <source>Draw as seen from outside</source>
        <translation>外から見た図にする</translation>
    </message>
    <message>
        <source>Draw as seen from this body</source>
        <translation>この物体から見た図にする</translation>
    </message>
    <message>
        <source>Delete the body</source>
        <translation>物体を削除</translation>
    </message>
    <message>
        <source>stretched</source>
        <translation>伸び</translation>
    </message>
    <message>
        <source>squeezed</source>
        <translation>縮み</translation>
    </message>
    <message>
        <source>Select a body</source>
        <translation>物体を選択</translation>
    </message>
    <message>
        <source>energy %1</source>
        <translation>エネルギー %1</translation>
    </message>
    <message>
        <source>%1 iterations</source>
        <translation>反復 %1 回</translation>
    </message>
    <message>
        <source>displacement along the chain, drawn upward</source>
        <translation>鎖に沿った変位を上向きに表示</translation>
    </message>
    <message>
        <source>%1 of body %2</source>
        <translation>物体 %2 の%1</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>運動量</translation>
    </message>
    <message>
        <source>total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Largest strain</source>
        <translation>最大のひずみ</translation>
    </message>
    <message>
        <source>strain</source>
        <translation>ひずみ</translation>
    </message>
    <message>
        <source>solved for all bodies together</source>
        <translation>すべての物体をまとめて解きます</translation>
    </message>
    <message>
        <source>Newton&apos;s method found no solution of the step&apos;s equation in %1 rounds. A shorter step may have one, or a better first guess, set on an earlier line, may find it.</source>
        <translation>ニュートン法は %1 回の反復でステップの方程式の解を見つけられませんでした。刻み幅を短くするか、前の行でよりよい初期推定値を与えると、見つかることがあります。</translation>
    </message>
    <message>
        <source>At t = %1, bodies %2 and %3 pass within about %4, which is less than they move in a step. Use more substeps, or a tolerance.</source>
        <translation>t = %1 で、物体 %2 と %3 が約 %4 まで接近します。これは1ステップで動く距離より短いので、サブステップを増やすか許容誤差を設定してください。</translation>
    </message>
    <message>
        <source>The reference ends at t = %1: the motion changes too abruptly there to follow.</source>
        <translation>参照解は t = %1 で終わります。運動の変化が急すぎて追えません。</translation>
    </message>
    <message>
        <source>%1 has %2 components, but these bodies move in %3 dimensions; if a comma there is a decimal comma, write a point</source>
        <translation>%1 の成分は %2 個ですが、物体は %3 次元で動きます。カンマが小数点なら、ピリオドで書いてください</translation>
    </message>
    <message>
        <source>a group needs a `shape`, one of: %1</source>
        <translation>グループには `shape` が必要です。次のいずれかです: %1</translation>
    </message>
    <message>
        <source>the body %1</source>
        <translation>物体 %1</translation>
    </message>
    <message>
        <source>there is no body %1; they are numbered from 1 to %2</source>
        <translation>物体 %1 はありません。番号は 1 から %2 までです</translation>
    </message>
    <message>
        <source>a link needs `between`, with the numbers or names of two bodies</source>
        <translation>リンクには、2つの物体の番号か名前を並べた `between` が必要です</translation>
    </message>
    <message>
        <source>%1 names one body</source>
        <translation>%1 には物体を1つ指定します</translation>
    </message>
    <message>
        <source>`project` cannot be part of a `solve`</source>
        <translation>`project` は `solve` の中では使えません</translation>
    </message>
    <message>
        <source>`project` can be called in a rule only</source>
        <translation>`project` はルールの中でだけ呼べます</translation>
    </message>
    <message>
        <source>the state comes first: `slope(y, t)`</source>
        <translation>状態を先に書きます: `slope(y, t)`</translation>
    </message>
    <message>
        <source>the independent variable is `t`; write a line as `y&apos; = …` or `dy/dt = …`</source>
        <translation>独立変数は `t` です。各行は `y&apos; = …` か `dy/dt = …` と書きます</translation>
    </message>
    <message>
        <source>write a line as `y&apos; = …`, with no brackets on the left; starting values are set apart from the equations</source>
        <translation>各行は左辺に括弧を付けず `y&apos; = …` と書きます。初期値は方程式とは別に設定します</translation>
    </message>
    <message>
        <source>both sides mean the new %1, so it cancels. Solve for a new name, as in `%2`</source>
        <translation>両辺とも新しい %1 を指すので、打ち消し合います。`%2` のように新しい名前について解いてください</translation>
    </message>
    <message>
        <source>%1 is on both sides. To make this line an equation for it, begin it with `solve`</source>
        <translation>%1 が両辺にあります。この行を方程式にするには、`solve` で始めてください</translation>
    </message>
    <message>
        <source>`count` is all of a group&apos;s bodies: at least 2, and for a sheet, at least 2 in each of 2 or more equal `rows`</source>
        <translation>`count` はグループの物体の総数で、2以上です。シートでは、同じ長さの `rows` が2行以上あり、各行に2個以上必要です</translation>
    </message>
    <message>
        <source>there are no bodies; add a [[system.body]] or a [[system.group]]</source>
        <translation>物体がありません。[[system.body]] か [[system.group]] を追加してください</translation>
    </message>
    <message>
        <source>there are %1 bodies, and the limit with a `pair_potential` is %2</source>
        <translation>物体が %1 個あります。`pair_potential` がある場合の上限は %2 個です</translation>
    </message>
    <message>
        <source>there are %1 bodies, and the limit is %2</source>
        <translation>物体が %1 個あります。上限は %2 個です</translation>
    </message>
    <message>
        <source>there are %1 links, and the limit is %2</source>
        <translation>リンクが %1 本あります。上限は %2 本です</translation>
    </message>
    <message>
        <source>a pinned body cannot have a velocity</source>
        <translation>固定した物体には速度を与えられません</translation>
    </message>
    <message>
        <source>two bodies have the name %1</source>
        <translation>%1 という名前の物体が2つあります</translation>
    </message>
    <message>
        <source>a link cannot join a body to itself</source>
        <translation>物体をそれ自身とリンクすることはできません</translation>
    </message>
    <message>
        <source>body %1 has more than the limit of %2 links</source>
        <translation>物体 %1 のリンクが上限の %2 本を超えています</translation>
    </message>
    <message>
        <source>body %1 starts inside wall %2; `normal` points towards the free side</source>
        <translation>物体 %1 が壁 %2 の中から始まります。`normal` は空いている側を向きます</translation>
    </message>
    <message>
        <source>bodies %1 and %2 start in the same place, %3</source>
        <translation>物体 %1 と %2 が同じ位置 %3 から始まります</translation>
    </message>
    <message>
        <source>%1 and its slope take more than the limit of %2 operations</source>
        <translation>%1 とその傾きの演算数が上限の %2 を超えています</translation>
    </message>
    <message>
        <source>%1 must stay the same when `m1` and `m2` change places, because a pair has no first body</source>
        <translation>対に順序はないので、%1 は `m1` と `m2` を入れ替えても同じでなければなりません</translation>
    </message>
    <message>
        <source>the last body cannot be deleted</source>
        <translation>最後の物体は削除できません</translation>
    </message>
    <message>
        <source>a tolerance is for up to %1 bodies, because all of them would take the steps that the closest pair needs</source>
        <translation>許容誤差を使えるのは物体 %1 個までです。最も近い対が必要とするステップを、すべての物体がとることになるためです</translation>
    </message>
    <message>
        <source>All links</source>
        <translation>すべてのリンク</translation>
    </message>
    <message>
        <source>a file holds numbers, and not formulas for them; write the value</source>
        <translation>ファイルには式ではなく数値を書きます。値を書いてください</translation>
    </message>
    <message>
        <source>this heading was used before; one that repeats needs double brackets, as in [[pane]]</source>
        <translation>この見出しは既に使われています。繰り返す見出しは [[pane]] のように二重の角括弧で書きます</translation>
    </message>
    <message>
        <source>The stiffest link joins bodies %1 and %2.</source>
        <translation>最も硬いリンクは物体 %1 と %2 の間にあります。</translation>
    </message>
    <message>
        <source>%1 belongs to the system; write [[system.%2]]</source>
        <translation>%1 は系に属します。[[system.%2]] と書いてください</translation>
    </message>
    <message>
        <source>%1 belongs directly under [system]</source>
        <translation>%1 は [system] の直下に書きます</translation>
    </message>
    <message>
        <source>The energy of two bodies goes in `pair_potential`.</source>
        <translation>2つの物体のエネルギーは `pair_potential` に書きます。</translation>
    </message>
    <message>
        <source>A constant needs a value in `parameters`.</source>
        <translation>定数には `parameters` で値を与えます。</translation>
    </message>
    <message>
        <source>a point has two or three coordinates, as in &quot;x, v&quot;</source>
        <translation>点の座標は &quot;x, v&quot; のように2つか3つです</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>判定不能</translation>
    </message>
    <message>
        <source>Marks for %1</source>
        <translation>%1 の採点</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>採点</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>First wrong frame</source>
        <translation>最初に誤るフレーム</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>CSV として保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Click a row to see its first wrong step.</source>
        <translation>行をクリックすると、最初に誤るステップが表示されます。</translation>
    </message>
    <message>
        <source>Checking %1 of %2…</source>
        <translation>%2 件中 %1 件目を確認中…</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>あなたのコード</translation>
    </message>
    <message>
        <source>As a rule</source>
        <translation>ルールにすると</translation>
    </message>
    <message>
        <source>Its names</source>
        <translation>コード中の名前</translation>
    </message>
    <message>
        <source>Report card</source>
        <translation>成績表</translation>
    </message>
    <message>
        <source>Check my code</source>
        <translation>自分のコードを確認</translation>
    </message>
    <message>
        <source>&amp;Run It in Pane %1</source>
        <translation>ペイン %1 で実行(&amp;R)</translation>
    </message>
    <message>
        <source>It is translated, never run. You will be told which method it is, and what would mend it.</source>
        <translation>コードは変換されるだけで、実行されません。どの解法か、どう直せばよいかを示します。</translation>
    </message>
    <message>
        <source>%1, kept</source>
        <translation>%1（保持）</translation>
    </message>
    <message>
        <source>%1, a slider</source>
        <translation>%1（スライダー）</translation>
    </message>
    <message>
        <source>not needed</source>
        <translation>不要</translation>
    </message>
    <message>
        <source>What %1 is</source>
        <translation>%1 の役割</translation>
    </message>
    <message>
        <source>Paste code</source>
        <translation>コードを貼り付け</translation>
    </message>
    <message>
        <source>Find its own scene</source>
        <translation>表からシーンを探す</translation>
    </message>
    <message>
        <source>Run of the table</source>
        <translation>表の中の実行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Columns, as t,x,v</source>
        <translation>列（例: t,x,v）</translation>
    </message>
    <message>
        <source>Names for the table&apos;s columns, in order; `-` leaves one out.</source>
        <translation>表の列の名前を順に書きます。`-` はその列を除外します。</translation>
    </message>
    <message>
        <source>Work out the system, its numbers and the step from the table alone.</source>
        <translation>表だけから、系とその数値、刻み幅を求めます。</translation>
    </message>
    <message>
        <source>Put the table away</source>
        <translation>表を閉じる</translation>
    </message>
    <message>
        <source>Run %1 of %2</source>
        <translation>実行 %1 / %2</translation>
    </message>
    <message>
        <source>On the charts, your velocities are estimated from your positions.</source>
        <translation>グラフでは、速度を位置から推定しています。</translation>
    </message>
    <message>
        <source>%1 could not be checked.</source>
        <translation>%1 を確認できませんでした。</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>%1 を確認中…</translation>
    </message>
    <message>
        <source>Yours:</source>
        <translation>現在:</translation>
    </message>
    <message>
        <source>Instead:</source>
        <translation>修正後:</translation>
    </message>
    <message>
        <source>Check My Co&amp;de…</source>
        <translation>自分のコードを確認(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Mark a Class&apos;s Folder…</source>
        <translation>クラスのフォルダーを採点(&amp;M)…</translation>
    </message>
    <message>
        <source>Choose the folder with the students&apos; tables</source>
        <translation>学生の表が入ったフォルダーを選択</translation>
    </message>
    <message>
        <source>%1: there are no files to mark</source>
        <translation>%1: 採点するファイルがありません</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>採点結果を保存</translation>
    </message>
    <message>
        <source>Paste &amp;Code into Selected Pane…</source>
        <translation>選択中のペインにコードを貼り付け(&amp;C)…</translation>
    </message>
    <message>
        <source>Open the table&apos;s scene</source>
        <translation>表のシーンを開く</translation>
    </message>
    <message>
        <source>pane %1</source>
        <translation>ペイン %1</translation>
    </message>
    <message>
        <source>Your step varies, from %1 before line %2 to %3 before line %4. No two runs are then alike, and even a symplectic method drifts. Unless error control chooses the steps, save up the elapsed time and take equal ones.</source>
        <translation>刻み幅が、%2 行目の前の %1 から %4 行目の前の %3 まで変動しています。これでは実行ごとに結果が変わり、シンプレクティックな解法でもずれていきます。誤差制御で刻み幅を決めているのでなければ、経過時間をためて等しい刻み幅で進めてください。</translation>
    </message>
    <message>
        <source>Your program has %1, where the scene has %2.</source>
        <translation>あなたのプログラムは %1 ですが、シーンは %2 です。</translation>
    </message>
    <message>
        <source>Your first row is the scene&apos;s start, but its time or frame is not 0. Count from 0.</source>
        <translation>最初の行はシーンの初期状態ですが、時刻またはフレームが 0 ではありません。0 から数えてください。</translation>
    </message>
    <message>
        <source>Your program starts from %1, and the scene from %2.</source>
        <translation>あなたのプログラムは %1 から、シーンは %2 から始まります。</translation>
    </message>
    <message>
        <source>Your program steps by %1, and the scene by %2.</source>
        <translation>あなたのプログラムは %1 で、シーンは %2 で進みます。</translation>
    </message>
    <message>
        <source>Each row is written after its step, but with the time from before it, so the start is missing. Write the row first.</source>
        <translation>各行をステップの後に、ステップ前の時刻で出力しているため、初期状態が抜けています。先に行を出力してください。</translation>
    </message>
    <message>
        <source>Your program computes in float32, which keeps about seven digits. Use doubles, or set the scene&apos;s precision to f32.</source>
        <translation>あなたのプログラムは、有効数字が約7桁の float32 で計算しています。double を使うか、シーンの精度を f32 にしてください。</translation>
    </message>
    <message>
        <source>Your program computes in float32, which keeps about seven digits.</source>
        <translation>あなたのプログラムは、有効数字が約7桁の float32 で計算しています。</translation>
    </message>
    <message>
        <source>t = %1 is also the time of the row before, so the times are too coarse; write them with more digits</source>
        <translation>t = %1 は前の行と同じ時刻で、時刻の桁が足りません。桁数を増やして出力してください</translation>
    </message>
    <message>
        <source>t = %1 is not a whole number of the first pane&apos;s steps, h = %2, after the row before</source>
        <translation>t = %1 は、前の行から最初のペインの刻み幅 h = %2 の整数倍だけ進んだ時刻ではありません</translation>
    </message>
    <message>
        <source>The position never changes. Check that the step is not 0, as 1/60 is in C, C# and Java, and that the loop updates what it prints.</source>
        <translation>位置がまったく変わりません。刻み幅が 0 でないか（C、C#、Java では 1/60 は 0 です）、出力する値をループが更新しているかを確認してください。</translation>
    </message>
    <message>
        <source>%1: without a scene it takes at least %2 rows to tell anything</source>
        <translation>%1: シーンなしで判断するには %2 行以上が必要です</translation>
    </message>
    <message>
        <source>%1: the numbers are like no spring, pendulum, orbit or projectile; give a scene, or name the columns</source>
        <translation>%1: ばね、振り子、軌道、投射体のどれにも似ていません。シーンを指定するか、列に名前を付けてください</translation>
    </message>
    <message>
        <source>Without the scene, they are the true motion as far as their digits show.</source>
        <translation>シーンを使わなければ、書かれた桁の範囲で真の運動と一致します。</translation>
    </message>
    <message>
        <source>Without the scene, %1 explains them.</source>
        <translation>シーンを使わなければ、%1 で説明できます。</translation>
    </message>
    <message>
        <source>There is no time column, so the rows were taken to be evenly spaced from the start.</source>
        <translation>時刻の列がないため、各行は最初から等間隔であるとしました。</translation>
    </message>
    <message>
        <source>Run %1 cannot be compared: %2.</source>
        <translation>実行 %1 は比較できません: %2。</translation>
    </message>
    <message>
        <source>The file holds %1 runs, and this is about the first.</source>
        <translation>ファイルには %1 回分の実行があり、これは最初の実行についてです。</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>あなたのプログラム</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2での %1</translation>
    </message>
    <message>
        <source>The data cannot decide against another explanation: %1. The simplest, with the roundest numbers, is given.</source>
        <translation>データからは別の説明も否定できません: %1。最も単純で切りのよい数値のものを示しています。</translation>
    </message>
    <message>
        <source>The nearest motion is %1.</source>
        <translation>最も近い運動は%1です。</translation>
    </message>
    <message>
        <source>It is %1, with %2, from %3.</source>
        <translation>これは%1で、%2、初期状態は %3 です。</translation>
    </message>
    <message>
        <source>There is no time column, so the step comes from the velocities.</source>
        <translation>時刻の列がないため、刻み幅は速度から求めました。</translation>
    </message>
    <message>
        <source>With neither times nor velocities the step cannot be known, so it was taken as 1.</source>
        <translation>時刻も速度もなく刻み幅が分からないため、1 としました。</translation>
    </message>
    <message>
        <source>Each row was taken to be one step.</source>
        <translation>1行を1ステップとしました。</translation>
    </message>
    <message>
        <source>The rows seem to be %1 steps apart.</source>
        <translation>各行は %1 ステップおきのようです。</translation>
    </message>
    <message>
        <source>That is a gap of one in the last digit.</source>
        <translation>これは最後の桁が 1 だけ違う差です。</translation>
    </message>
    <message>
        <source>Your data follow %1, but with one difference.</source>
        <translation>データは %1 に従っていますが、違いが1つあります。</translation>
    </message>
    <message>
        <source>Your data follow %1, but with %2 differences.</source>
        <translation>データは %1 に従っていますが、違いが %2 個あります。</translation>
    </message>
    <message>
        <source>Your data are the true motion as far as their digits show, so %1 is only one method that fits.</source>
        <translation>データは書かれた桁の範囲で真の運動と一致するため、%1 は当てはまる解法の1つにすぎません。</translation>
    </message>
    <message>
        <source>Your data are too few or too coarse to tell one method from another.</source>
        <translation>データが少なすぎるか粗すぎて、解法を見分けられません。</translation>
    </message>
    <message>
        <source>the nearest fit of %1</source>
        <translation>%1 の最良の当てはめ</translation>
    </message>
    <message>
        <source>Other methods fit too, some perhaps with other constants: %1.</source>
        <translation>他の解法も当てはまります（定数が異なる場合があります）: %1。</translation>
    </message>
    <message>
        <source>Other methods fit too: %1.</source>
        <translation>他の解法も当てはまります: %1。</translation>
    </message>
    <message>
        <source>More digits or more rows may tell them apart, but some take the very same steps.</source>
        <translation>桁数や行数を増やせば見分けられるかもしれませんが、まったく同じステップを踏む解法もあります。</translation>
    </message>
    <message>
        <source>More digits, more rows or a velocity column may tell them apart, but some take the very same steps.</source>
        <translation>桁数や行数を増やすか速度の列を加えれば見分けられるかもしれませんが、まったく同じステップを踏む解法もあります。</translation>
    </message>
    <message>
        <source>Your step has the lines of %1, but in another order.</source>
        <translation>あなたのステップは %1 と同じ行からなりますが、順序が違います。</translation>
    </message>
    <message>
        <source>Your step is not that of %1.</source>
        <translation>あなたのステップは %1 のものではありません。</translation>
    </message>
    <message>
        <source>Run %1, from line %2, follows %3.</source>
        <translation>実行 %1（%2 行目から）は %3 に従っています。</translation>
    </message>
    <message>
        <source>Pass: %1. Fail: %2. Unsure: %3. Could not be checked: %4.</source>
        <translation>合格: %1、不合格: %2、判定不能: %3、確認不可: %4。</translation>
    </message>
    <message>
        <source>Nothing in the method needs mending.</source>
        <translation>解法に直すべき点はありません。</translation>
    </message>
    <message>
        <source>This is %1, but with faults.</source>
        <translation>これは %1 ですが、誤りがあります。</translation>
    </message>
    <message>
        <source>This is %1, with a start of its own.</source>
        <translation>これは %1 ですが、始め方が独自です。</translation>
    </message>
    <message>
        <source>From line %1, change the velocity first and move with the new one. That is Symplectic Euler, which costs the same.</source>
        <translation>%1 行目から、先に速度を更新し、新しい速度で動かしてください。それが半陰的オイラー法で、コストは同じです。</translation>
    </message>
    <message>
        <source>It is %1 with a known mistake.</source>
        <translation>これは、よくある誤りを含む %1 です。</translation>
    </message>
    <message>
        <source>It depends on the frame rate.</source>
        <translation>フレームレートに依存します。</translation>
    </message>
    <message>
        <source>It does not depend on the frame rate while that is steady, but it needs every step to be as long as the last.</source>
        <translation>フレームレートが一定であればそれに依存しませんが、刻み幅は毎回同じでなければなりません。</translation>
    </message>
    <message>
        <source>Its acceleration is %1.</source>
        <translation>加速度は %1 です。</translation>
    </message>
    <message>
        <source>The step is the function %1.</source>
        <translation>関数 %1 をステップとしました。</translation>
    </message>
    <message>
        <source>%1 is not understood here</source>
        <translation>%1 はここでは解釈できません</translation>
    </message>
    <message>
        <source>this is nested deeper than the limit of %1</source>
        <translation>入れ子が上限の %1 段を超えています</translation>
    </message>
    <message>
        <source>%1 is not a name, `=` and one of: %2</source>
        <translation>%1 は、名前、`=`、次のいずれか、の形ではありません: %2</translation>
    </message>
    <message>
        <source>Line %1 has a number for the step, so the motion runs faster at a higher frame rate. Use the real step.</source>
        <translation>%1 行目は刻み幅に固定の数を使っているため、フレームレートが高いほど速く動きます。実際の刻み幅を使ってください。</translation>
    </message>
    <message>
        <source>Line %1 multiplies by %2 and by the step, which all but stops the body in every step. To keep that fraction each second, raise it to the power of the step.</source>
        <translation>%1 行目は %2 と刻み幅を掛けるため、毎ステップ物体がほぼ止まります。1秒ごとにその割合を残すには、刻み幅でべき乗してください。</translation>
    </message>
    <message>
        <source>Line %1 multiplies by the step once too often, so its effect fades as the frame rate rises.</source>
        <translation>%1 行目は刻み幅を1回多く掛けているため、フレームレートが上がるほど効果が薄れます。</translation>
    </message>
    <message>
        <source>the force is too involved to be written as one formula</source>
        <translation>力が複雑すぎて、1つの式にできません</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>Gravity was taken to point down the y axis.</source>
        <translation>重力は y 軸の下向きとしました。</translation>
    </message>
    <message>
        <source>%1 was taken to be the zero vector.</source>
        <translation>%1 はゼロベクトルとしました。</translation>
    </message>
    <message>
        <source>%1 is saved after the move, so it always equals the position; save it before</source>
        <translation>%1 を移動の後に保存しているため、常に位置と等しくなります。移動の前に保存してください</translation>
    </message>
    <message>
        <source>%1 is added to in every step and never set back to 0, so the force piles up. Set it to 0 after the velocity has used it.</source>
        <translation>%1 に毎ステップ加算するだけで 0 に戻していないため、力が積み重なります。速度に使った後で 0 にしてください。</translation>
    </message>
    <message>
        <source>the code is longer than the limit of %1 characters; give only the update function</source>
        <translation>コードが上限の %1 文字を超えています。更新関数だけを渡してください</translation>
    </message>
    <message>
        <source>the position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>the velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>the momentum</source>
        <translation>運動量</translation>
    </message>
    <message>
        <source>the scene&apos;s acceleration</source>
        <translation>シーンの加速度</translation>
    </message>
    <message>
        <source>the scene&apos;s force</source>
        <translation>シーンの力</translation>
    </message>
    <message>
        <source>the whole state</source>
        <translation>状態全体</translation>
    </message>
    <message>
        <source>the step</source>
        <translation>刻み幅</translation>
    </message>
    <message>
        <source>the time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>a constant</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>a variable</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>%1, along %2</source>
        <translation>%1（%2 方向）</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 を %2</translation>
    </message>
    <message>
        <source>The columns were taken so: %1. Name them if that is wrong.</source>
        <translation>列は次のように解釈しました: %1。違う場合は名前を付けてください。</translation>
    </message>
    <message>
        <source>the time goes back to %1, which is not the start of another run; sort the rows</source>
        <translation>時刻が %1 に戻っていますが、別の実行の始まりではありません。行を並べ替えてください</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 runs</source>
        <translation>実行の数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>Line %1 is left out, because the next one repeats it.</source>
        <translation>%1 行目は次の行と同じなので除外します。</translation>
    </message>
    <message>
        <source>Line %1 is left out, because the next one has the same time.</source>
        <translation>%1 行目は次の行と時刻が同じなので除外します。</translation>
    </message>
    <message>
        <source>%1: the rows have %2 columns, but %3 were named; write `-` for one that is not needed</source>
        <translation>%1: 行には %2 列ありますが、名前は %3 個です。不要な列には `-` と書いてください</translation>
    </message>
    <message>
        <source>line %1, %2</source>
        <translation>%1 行目の %2</translation>
    </message>
    <message>
        <source>there are no rows of numbers under the header</source>
        <translation>見出しの下に数の行がありません</translation>
    </message>
    <message>
        <source>this is not a table: few of its lines are rows of numbers</source>
        <translation>これは表ではありません。数の行がほとんどありません</translation>
    </message>
    <message>
        <source>One line is no row of numbers, and is left out: %1.</source>
        <translation>数の行でない行が1つあり、除外します: %1。</translation>
    </message>
    <message>
        <source>%1 lines are no rows of numbers, and are left out; the first is %2.</source>
        <translation>数の行でない行が %1 行あり、除外します。最初は %2 です。</translation>
    </message>
    <message>
        <source>this row starts before the last one has %1</source>
        <translation>前の行に %1 がないまま、この行が始まっています</translation>
    </message>
    <message>
        <source>this row has %1 cells but the others have %2</source>
        <translation>この行のセルは %1 個ですが、他の行は %2 個です</translation>
    </message>
    <message>
        <source>there are no rows of numbers in it</source>
        <translation>数の行がありません</translation>
    </message>
    <message>
        <source>this is a spreadsheet; save its sheet as CSV</source>
        <translation>これは表計算ファイルです。シートを CSV として保存してください</translation>
    </message>
    <message>
        <source>Open the window, on a scene, a lesson, a table, code or an exported picture.</source>
        <translation>シーン、レッスン、表、コード、または書き出した画像でウィンドウを開きます。</translation>
    </message>
    <message>
        <source>%1, from</source>
        <translation>%1（下限）</translation>
    </message>
    <message>
        <source>%1, to</source>
        <translation>%1（上限）</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>As on screen</source>
        <translation>画面と同じ</translation>
    </message>
    <message>
        <source>For paper</source>
        <translation>印刷用</translation>
    </message>
    <message>
        <source>St&amp;yle</source>
        <translation>スタイル(&amp;Y)</translation>
    </message>
    <message>
        <source>%1: a logarithmic axis needs limits above 0</source>
        <translation>%1: 対数軸の範囲は 0 より大きくしてください</translation>
    </message>
    <message>
        <source>the time runs from 0 to the limit of %1 frames</source>
        <translation>時刻は 0 から上限の %1 フレームまでです</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>描画中…</translation>
    </message>
    <message>
        <source>the paper style is for still pictures, and not for clips</source>
        <translation>印刷用スタイルは静止画用で、動画には使えません</translation>
    </message>
    <message>
        <source>At this size the figure has room for the panes only, and not for the charts.</source>
        <translation>このサイズの図にはペインだけが入り、グラフは入りません。</translation>
    </message>
    <message>
        <source>At this size the figure has room for the charts only, and not for the panes.</source>
        <translation>このサイズの図にはグラフだけが入り、ペインは入りません。</translation>
    </message>
    <message>
        <source>the size must be WxH, each from %1 to the limit of %2 pixels, or from 1.7 to 69 cm as in 8.6x5cm or 3.5x2in, not %3</source>
        <translation>サイズは 幅x高さ の形で、各辺 %1 から上限の %2 ピクセル、または 8.6x5cm や 3.5x2in のように 1.7 から 69 cm にしてください（%3 は使えません）</translation>
    </message>
    <message>
        <source>true</source>
        <translation>真</translation>
    </message>
    <message>
        <source>false</source>
        <translation>偽</translation>
    </message>
    <message>
        <source>Add an answer</source>
        <translation>選択肢を追加</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>本文</translation>
    </message>
    <message>
        <source>Shown from the start</source>
        <translation>最初から表示</translation>
    </message>
    <message>
        <source>Plain text, **bold**, a formula such as $x_{n+1}$, or a number such as {energy1}</source>
        <translation>文章、**太字**、$x_{n+1}$ のような数式、{energy1} のような数値</translation>
    </message>
    <message>
        <source>Shown after the run</source>
        <translation>実行後に表示</translation>
    </message>
    <message>
        <source>Speaker&apos;s notes</source>
        <translation>発表者ノート</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>What should the class predict?</source>
        <translation>何を予想してもらいますか？</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Claims that the run has to bear out, one on each line</source>
        <translation>実行で確かめる主張（1行に1つ）</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>選択肢 %1</translation>
    </message>
    <message>
        <source>Feedback %1</source>
        <translation>解説 %1</translation>
    </message>
    <message>
        <source>Feedback, for those who choose it</source>
        <translation>これを選んだ人への解説</translation>
    </message>
    <message>
        <source>Right if %1</source>
        <translation>正解の条件 %1</translation>
    </message>
    <message>
        <source>Remove answer %1</source>
        <translation>選択肢 %1 を削除</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>フレーム %1</translation>
    </message>
    <message>
        <source>the scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Find a number</source>
        <translation>数値を探す</translation>
    </message>
    <message>
        <source>Numbers from the run</source>
        <translation>実行の数値</translation>
    </message>
    <message>
        <source>a handout needs a file name that ends in .pdf</source>
        <translation>配布資料のファイル名は .pdf で終わる必要があります</translation>
    </message>
    <message>
        <source>a handout&apos;s page must be at least 14 cm each way, as in 21x29.7cm or 8.5x11in</source>
        <translation>配布資料の用紙は、21x29.7cm や 8.5x11in のように各辺 14 cm 以上にしてください</translation>
    </message>
    <message>
        <source>Beat %1 has a mistake: %2</source>
        <translation>スライド %1 に誤りがあります: %2</translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation>レッスンの題名</translation>
    </message>
    <message>
        <source>Runs from frame</source>
        <translation>開始フレーム</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Close the editor</source>
        <translation>エディターを閉じる</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Duplicate the beat</source>
        <translation>スライドを複製</translation>
    </message>
    <message>
        <source>Delete the beat</source>
        <translation>スライドを削除</translation>
    </message>
    <message>
        <source>Move the beat up</source>
        <translation>スライドを上へ</translation>
    </message>
    <message>
        <source>Move the beat down</source>
        <translation>スライドを下へ</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Play the beat as the class will see it</source>
        <translation>授業で見えるとおりにスライドを再生します</translation>
    </message>
    <message>
        <source>Use This View</source>
        <translation>この表示を使う</translation>
    </message>
    <message>
        <source>Give the beat the scene, frame and views that the window shows</source>
        <translation>ウィンドウのシーン、フレーム、表示をこのスライドに設定します</translation>
    </message>
    <message>
        <source>Also give the scene to the other beats that had the old one</source>
        <translation>同じシーンだった他のスライドにも、このシーンを設定します</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>から %1 まで</translation>
    </message>
    <message>
        <source>Add a beat</source>
        <translation>スライドを追加</translation>
    </message>
    <message>
        <source>Move the beat</source>
        <translation>スライドを移動</translation>
    </message>
    <message>
        <source>Change the beat&apos;s view</source>
        <translation>スライドの表示を変更</translation>
    </message>
    <message>
        <source>Edit the lesson</source>
        <translation>レッスンを編集</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Restart the timer</source>
        <translation>タイマーをリセット</translation>
    </message>
    <message>
        <source>Swap the screens</source>
        <translation>画面を入れ替える</translation>
    </message>
    <message>
        <source>The right answer is %1.</source>
        <translation>正解は %1 です。</translation>
    </message>
    <message>
        <source>Export the Lesson as a &amp;Handout</source>
        <translation>レッスンを配布資料として書き出す(&amp;H)</translation>
    </message>
    <message>
        <source>With&amp;out the Answers…</source>
        <translation>解答なし(&amp;O)…</translation>
    </message>
    <message>
        <source>With the &amp;Answers…</source>
        <translation>解答付き(&amp;A)…</translation>
    </message>
    <message>
        <source>Add This View as a &amp;Beat</source>
        <translation>この表示をスライドとして追加(&amp;B)</translation>
    </message>
    <message>
        <source>E&amp;dit the Lesson</source>
        <translation>レッスンを編集(&amp;D)</translation>
    </message>
    <message>
        <source>Spea&amp;ker&apos;s Notes</source>
        <translation>発表者ノート(&amp;K)</translation>
    </message>
    <message>
        <source>between double quotes a backslash has a meaning of its own; put this text in single quotes</source>
        <translation>二重引用符の中ではバックスラッシュは特別な意味を持ちます。この文を一重引用符で囲んでください</translation>
    </message>
    <message>
        <source>a `}` has no `{`</source>
        <translation>`}` に対応する `{` がありません</translation>
    </message>
    <message>
        <source>%1 comes twice; put all of it in one pair of braces</source>
        <translation>%1 が2回あります。全体を1組の波かっこに入れてください</translation>
    </message>
    <message>
        <source>%1 lacks an argument</source>
        <translation>%1 に引数がありません</translation>
    </message>
    <message>
        <source>a `{` is never closed</source>
        <translation>`{` が閉じられていません</translation>
    </message>
    <message>
        <source>only square roots can be set; write a power, as in x^{1/3}</source>
        <translation>表示できるのは平方根だけです。x^{1/3} のようにべき乗で書いてください</translation>
    </message>
    <message>
        <source>in the formula %1, %2</source>
        <translation>数式 %1 で、%2</translation>
    </message>
    <message>
        <source>%1 needs a pane&apos;s number, as in %2</source>
        <translation>%1 には、%2 のようにペインの番号が必要です</translation>
    </message>
    <message>
        <source>%1: the limits must be numbers, the lower first</source>
        <translation>%1: 範囲は数で、小さい方を先に入力してください</translation>
    </message>
    <message>
        <source>Remove the question</source>
        <translation>問題を削除</translation>
    </message>
    <message>
        <source>%1, with answers</source>
        <translation>%1（解答付き）</translation>
    </message>
    <message>
        <source>What the window shows is not in the beat until you use this view.</source>
        <translation>「この表示を使う」を押すまで、ウィンドウの表示はスライドに反映されません。</translation>
    </message>
    <message>
        <source>Use Its Scene in All %1 Beats</source>
        <translation>シーンを全 %1 枚で使う</translation>
    </message>
    <message>
        <source>the answers have no question</source>
        <translation>選択肢に問題文がありません</translation>
    </message>
    <message>
        <source>Type, or move a line: drag, or %1↑↓. Esc closes.</source>
        <translation>入力できます。行の移動はドラッグか %1↑↓、Esc で閉じます。</translation>
    </message>
    <message>
        <source>To get ffmpeg, run `%1` in a terminal.</source>
        <translation>ffmpeg を入手するには、ターミナルで `%1` を実行します。</translation>
    </message>
    <message>
        <source>Insert a number from the run (%1)</source>
        <translation>実行の数値を挿入（%1）</translation>
    </message>
    <message>
        <source>Click a pane&apos;s lines to edit them; drag one, or press %1↑ or %1↓, to move it.</source>
        <translation>ペインの更新式はクリックで編集できます。行を動かすには、ドラッグするか %1↑、%1↓ を押します。</translation>
    </message>
    <message>
        <source>%1 gave wrong answers in a trial</source>
        <translation>%1 がテスト計算で誤った結果を返しました</translation>
    </message>
    <message>
        <source>Direct3D 11 cannot run interacting bodies</source>
        <translation>Direct3D 11 では相互作用する物体を計算できません</translation>
    </message>
    <message>
        <source>%1 could not run a trial: %2</source>
        <translation>%1 でテスト計算を実行できませんでした: %2</translation>
    </message>
    <message>
        <source>Report a faulty FILE in the window, and do not exit.</source>
        <translation>FILE に誤りがあれば、終了せずにウィンドウで知らせます。</translation>
    </message>
    <message>
        <source>no exponential fit</source>
        <translation>指数関数の当てはめなし</translation>
    </message>
    <message>
        <source>settles on one point</source>
        <translation>1点に落ち着く</translation>
    </message>
    <message>
        <source>settles on %1 points</source>
        <translation>%1点に落ち着く</translation>
    </message>
    <message>
        <source>in (x, v)</source>
        <translation>(x, v) 空間</translation>
    </message>
    <message>
        <source>Beat %1</source>
        <translation>スライド %1</translation>
    </message>
    <message>
        <source>stretch %1</source>
        <translation>伸び %1</translation>
    </message>
    <message>
        <source>This scene needs float64, which %1 lacks, so the CPU computes.</source>
        <translation>このシーンには float64 が必要ですが、%1 にはないため、CPU で計算します。</translation>
    </message>
    <message>
        <source>In the first %1 frames, links stretch by up to %2.</source>
        <translation>最初の %1 フレームで、リンクは最大 %2 伸びます。</translation>
    </message>
    <message>
        <source>With %1 iterations or %2 substeps, that falls to %3.</source>
        <translation>反復を %1 回にするか、サブステップを %2 にすると、%3 まで下がります。</translation>
    </message>
    <message>
        <source>With %1 substeps, that falls to %2.</source>
        <translation>サブステップを %1 にすると、%2 まで下がります。</translation>
    </message>
    <message>
        <source>pane %1: %2</source>
        <translation>ペイン %1: %2</translation>
    </message>
    <message>
        <source>body %1 of this group is given twice</source>
        <translation>このグループの物体 %1 が2回指定されています</translation>
    </message>
    <message>
        <source>a cut needs `between`, with the numbers in their group of two bodies that it links</source>
        <translation>切断には `between` が必要です。グループがつないでいる2つの物体を、グループ内の番号で指定してください</translation>
    </message>
    <message>
        <source>`camera` is written [turn, tilt]</source>
        <translation>`camera` は [回転, 傾き] の形で書きます</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>beat %1 of “%2”</source>
        <translation>「%2」のスライド %1</translation>
    </message>
    <message>
        <source>a scene with no file</source>
        <translation>ファイルのないシーン</translation>
    </message>
    <message>
        <source>the scene of “%1”</source>
        <translation>「%1」のシーン</translation>
    </message>
    <message>
        <source>Against %1 (%2, frames of %3). Accepted: %4.</source>
        <translation>%1（%2、フレームの長さ %3）と比べています。合格とする解法: %4。</translation>
    </message>
    <message>
        <source>%1 with your unsaved edits</source>
        <translation>%1（未保存の変更あり）</translation>
    </message>
    <message>
        <source>Checking %1, with %2 % of the search&apos;s budget spent…</source>
        <translation>%1 を確認しています。探索の上限の %2 % を使いました…</translation>
    </message>
    <message>
        <source>The motion depends on these only together, so the table cannot say which differs: %1.</source>
        <translation>運動はこれらの組み合わせだけで決まるので、どれが違うのかは表からは分かりません: %1。</translation>
    </message>
    <message>
        <source>The scene has only rounded your number, so it may need more digits.</source>
        <translation>シーンの値はあなたの値を丸めただけなので、シーンの桁数を増やす必要があるかもしれません。</translation>
    </message>
    <message>
        <source>Your program computes in float64, but from constants that were rounded to float32: %1. In C and its kin, drop the `f`; in Fortran, write `0.1d0` for `0.1`.</source>
        <translation>プログラムは float64 で計算していますが、定数が float32 に丸められています: %1。C 系の言語では `f` を外し、Fortran では `0.1` の代わりに `0.1d0` と書いてください。</translation>
    </message>
    <message>
        <source>The rows are those of a step with %1.</source>
        <translation>各行は、%1 を含むステップの結果と同じです。</translation>
    </message>
    <message>
        <source>These follow the first rows too, and would take too long to run to the end: %1.</source>
        <translation>次の解法も最初の行には合いますが、最後まで実行するには時間がかかりすぎます: %1。</translation>
    </message>
    <message>
        <source>a recording can be checked against up to the limit of %1 bodies, and this scene has %2</source>
        <translation>記録を確認できる物体の数の上限は %1 ですが、このシーンには %2 あります</translation>
    </message>
    <message>
        <source>The search ended at its budget of %1 operations, and this is what it had found by then.</source>
        <translation>探索は上限の %1 回の演算で終了しました。これはそれまでに分かったことです。</translation>
    </message>
    <message>
        <source>the true motion</source>
        <translation>真の運動</translation>
    </message>
    <message>
        <source>Some methods reproduce the rows, but only with freely chosen numbers, which could be making up for another method. More rows, more digits or a velocity column may settle it.</source>
        <translation>各行を再現できる解法はありますが、自由に選んだ数値を使った場合だけで、その数値が別の解法との差を埋めているのかもしれません。行や桁を増やすか、速度の列を加えると決められることがあります。</translation>
    </message>
    <message>
        <source>It may be %1, with %2, from %3.</source>
        <translation>%1かもしれません。%2、初期状態は %3 です。</translation>
    </message>
    <message>
        <source>It bounces at %1 = `floor`.</source>
        <translation>%1 = `floor` で跳ね返ります。</translation>
    </message>
    <message>
        <source>From line %1 on, the motion has magnified round-off so much that nearly any row would agree. With the whole state written, each of those steps can be checked too.</source>
        <translation>%1 行目以降は、運動が丸め誤差を大きく増幅しているため、ほとんどどんな行でも一致してしまいます。状態をすべて出力すれば、それらの各ステップも確認できます。</translation>
    </message>
    <message>
        <source>Your data are the true motion as far as their digits show, which any accurate method gives with steps that are short enough.</source>
        <translation>データは、桁数で分かるかぎり真の運動です。ステップが十分に短ければ、精度のよい解法はどれでもこの結果になります。</translation>
    </message>
    <message>
        <source>That holds once the differences below are allowed for.</source>
        <translation>これは、下記の違いを考慮した場合の話です。</translation>
    </message>
    <message>
        <source>They agree with pane %1, %2, in every row.</source>
        <translation>すべての行でペイン %1（%2）と一致します。</translation>
    </message>
    <message>
        <source>They leave pane %1, %2, at frame %3.</source>
        <translation>フレーム %3 でペイン %1（%2）から外れます。</translation>
    </message>
    <message>
        <source>The table ends at frame %1, and the homework asks for frame %2.</source>
        <translation>表はフレーム %1 で終わっていますが、課題はフレーム %2 までを求めています。</translation>
    </message>
    <message>
        <source>In the scene&apos;s steps, %1 strays further from the true motion than your rows do.</source>
        <translation>シーンのステップでは、%1 はあなたの行よりも真の運動から大きく外れます。</translation>
    </message>
    <message>
        <source>Without a scene, only a spring, a pendulum, an orbit and a projectile are known. Give a scene with your force or equations.</source>
        <translation>シーンがない場合に分かるのは、ばね、振り子、軌道、投射体だけです。力または方程式を書いたシーンを指定してください。</translation>
    </message>
    <message>
        <source>The table ends at frame %1, under half the class&apos;s median of %2.</source>
        <translation>表はフレーム %1 で終わっており、クラスの中央値 %2 の半分に届きません。</translation>
    </message>
    <message>
        <source>The value is missing there, or the program has overflowed or divided by 0.</source>
        <translation>そこでは値が欠けているか、プログラムがオーバーフローまたは 0 除算を起こしています。</translation>
    </message>
    <message>
        <source>The path turns back there at a stroke, as in a bounce.</source>
        <translation>そこで経路が、跳ね返りのように急に向きを変えています。</translation>
    </message>
    <message>
        <source>Only the sign differs.</source>
        <translation>符号だけが違います。</translation>
    </message>
    <message>
        <source>The value has not changed since the row before.</source>
        <translation>値は前の行から変わっていません。</translation>
    </message>
    <message>
        <source>The value should hardly have changed since the row before.</source>
        <translation>値は前の行からほとんど変わらないはずです。</translation>
    </message>
    <message>
        <source>Since the row before, it has changed %1 times as much as that.</source>
        <translation>前の行からの変化は、その値の変化の %1 倍です。</translation>
    </message>
    <message>
        <source>Since the row before, it has changed %1 % more than that.</source>
        <translation>前の行からの変化は、その値の変化より %1 % 大きくなっています。</translation>
    </message>
    <message>
        <source>Since the row before, it has changed %1 % less than that.</source>
        <translation>前の行からの変化は、その値の変化より %1 % 小さくなっています。</translation>
    </message>
    <message>
        <source>%1: reaching the last row in this scene would take more than the limit of %2 operations; check a shorter table</source>
        <translation>%1: このシーンで最後の行に達するには、上限の %2 回を超える演算が必要です。もっと短い表で確認してください</translation>
    </message>
    <message>
        <source>`accept` lists panes by their numbers, from 1 to %1, and %2 is not one</source>
        <translation>`accept` にはペインの番号を 1 から %1 の範囲で書きます。%2 はその範囲の番号ではありません</translation>
    </message>
    <message>
        <source>`accept` needs at least one pane, or no table could pass</source>
        <translation>`accept` には少なくとも1つのペインが必要です。ないと、どの表も合格できません</translation>
    </message>
    <message>
        <source>this time has rows for %1 bodies, and the first has them for %2</source>
        <translation>この時刻には物体 %1 個分の行がありますが、最初の時刻には %2 個分あります</translation>
    </message>
    <message>
        <source>no column could be the position; name the columns, as in %1</source>
        <translation>位置になりうる列がありません。%1 のように列に名前を付けてください</translation>
    </message>
    <message>
        <source>Only positions are compared; these columns are left over and not known: %1.</source>
        <translation>位置だけを比較します。次の列は不明で、使われていません: %1。</translation>
    </message>
    <message>
        <source>These columns are left over, and are not compared: %1.</source>
        <translation>次の列は使われておらず、比較しません: %1。</translation>
    </message>
    <message>
        <source>The digits were taken to be cut off, and not rounded.</source>
        <translation>桁は四捨五入ではなく切り捨てられているものとしました。</translation>
    </message>
    <message>
        <source>These columns were taken to be in degrees: %1.</source>
        <translation>次の列は度単位であるものとしました: %1。</translation>
    </message>
    <message>
        <source>Of the %1 columns, %2 are left over and are not read.</source>
        <translation>%1 列のうち %2 列は使われておらず、読み込みません。</translation>
    </message>
    <message>
        <source>The last row is not complete, so the program did not finish.</source>
        <translation>最後の行が不完全なので、プログラムは最後まで実行されていません。</translation>
    </message>
    <message>
        <source>The program did not finish: line %1 says %2.</source>
        <translation>プログラムは最後まで実行されていません。%1 行目に %2 とあります。</translation>
    </message>
    <message>
        <source>this row is damaged: %1</source>
        <translation>この行は壊れています: %1</translation>
    </message>
    <message>
        <source>Paste your update function here, in C, C++, C#, Java, JavaScript, Python, GDScript, GLSL, WGSL, MATLAB or Fortran.</source>
        <translation>更新関数をここに貼り付けてください（C、C++、C#、Java、JavaScript、Python、GDScript、GLSL、WGSL、MATLAB、Fortran）。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Language from the text</source>
        <translation>テキストから言語を判定</translation>
    </message>
    <message>
        <source>There is no verdict, since the motion depends on what is marked.</source>
        <translation>運動が印の箇所に依存するため、判定はありません。</translation>
    </message>
    <message>
        <source>There is no verdict.</source>
        <translation>判定はありません。</translation>
    </message>
    <message>
        <source>%1, from the text</source>
        <translation>%1（テキストから判定）</translation>
    </message>
    <message>
        <source>The velocity never changes.</source>
        <translation>速度はまったく変わりません。</translation>
    </message>
    <message>
        <source>The body never moves.</source>
        <translation>物体はまったく動きません。</translation>
    </message>
    <message>
        <source>This step is exact for its force, which is constant.</source>
        <translation>力が一定なので、このステップは厳密です。</translation>
    </message>
    <message>
        <source>This step is exact for its force.</source>
        <translation>このステップはこの力に対して厳密です。</translation>
    </message>
    <message>
        <source>Apart from its damping, this is %1.</source>
        <translation>減衰を除けば、これは %1 です。</translation>
    </message>
    <message>
        <source>Its order is about %1.</source>
        <translation>次数はおよそ %1 です。</translation>
    </message>
    <message>
        <source>For %1 alone: %2</source>
        <translation>%1 だけについて: %2</translation>
    </message>
    <message>
        <source>Its motion would change with the length of its step.</source>
        <translation>ステップの長さを変えると運動が変わります。</translation>
    </message>
    <message>
        <source>The height of its jump depends on the frame rate.</source>
        <translation>ジャンプの高さがフレームレートに依存します。</translation>
    </message>
    <message>
        <source>It was read as %1.</source>
        <translation>%1 として読みました。</translation>
    </message>
    <message>
        <source>The step starts in line %1.</source>
        <translation>ステップは %1 行目から始まります。</translation>
    </message>
    <message>
        <source>Two bodies stand for all of them.</source>
        <translation>2 つの物体で全体を代表させています。</translation>
    </message>
    <message>
        <source>Once mended, its acceleration is %1.</source>
        <translation>修正後の加速度は %1 です。</translation>
    </message>
    <message>
        <source>Its equations are %1.</source>
        <translation>方程式は %1 です。</translation>
    </message>
    <message>
        <source>No rule can hold this step, so it cannot be run in a pane.</source>
        <translation>このステップは更新式で表せないため、ペインでは実行できません。</translation>
    </message>
    <message>
        <source>this is %1, which is not read. Have the program print a table instead, and check that. The first line goes before the loop, and the last into it:</source>
        <translation>これは %1 で、読み取りの対象外です。代わりにプログラムで表を出力し、それを確認してください。最初の行はループの前に、最後の行はループの中に置きます:</translation>
    </message>
    <message>
        <source>%1 is not declared as an array</source>
        <translation>%1 は配列として宣言されていません</translation>
    </message>
    <message>
        <source>this function calls itself too deeply to be followed</source>
        <translation>この関数は再帰が深すぎて追跡できません</translation>
    </message>
    <message>
        <source>this function never gives its result %1 a value</source>
        <translation>この関数は結果 %1 に値を与えていません</translation>
    </message>
    <message>
        <source>the step is too long to be followed</source>
        <translation>ステップが長すぎて追跡できません</translation>
    </message>
    <message>
        <source>%1 is not known</source>
        <translation>%1 は不明です</translation>
    </message>
    <message>
        <source>the branches here give different kinds of value</source>
        <translation>ここの分岐は種類の異なる値を返します</translation>
    </message>
    <message>
        <source>the function %1 is not known</source>
        <translation>関数 %1 は不明です</translation>
    </message>
    <message>
        <source>what is read here is not known</source>
        <translation>ここで読み込まれる値は不明です</translation>
    </message>
    <message>
        <source>arithmetic on a list does not apply to its elements</source>
        <translation>リストへの演算は各要素には適用されません</translation>
    </message>
    <message>
        <source>`^` is an exclusive or in %1, and not a power</source>
        <translation>%1 では `^` は累乗ではなく排他的論理和です</translation>
    </message>
    <message>
        <source>a part of a long array is not followed</source>
        <translation>長い配列の一部分は追跡しません</translation>
    </message>
    <message>
        <source>this element has no value that is known</source>
        <translation>この要素の値は不明です</translation>
    </message>
    <message>
        <source>this line works out a value and stores it nowhere</source>
        <translation>この行は値を計算しますが、どこにも保存していません</translation>
    </message>
    <message>
        <source>after one step %1 and %2 are the same array, and it is changed in place; make a copy</source>
        <translation>1 ステップ後には %1 と %2 が同じ配列になり、それが直接書き換えられます。コピーを作ってください</translation>
    </message>
    <message>
        <source>too little of what the code uses is defined in it</source>
        <translation>コードが使うもののうち、定義されているものが少なすぎます</translation>
    </message>
    <message>
        <source>The force grows along the velocity, so it speeds the body up. If it is meant as drag, the sign in %1 is wrong.</source>
        <translation>力が速度の向きに大きくなるため、物体を加速します。抵抗のつもりなら、%1の符号が誤っています。</translation>
    </message>
    <message>
        <source>The force has no direction: %1 adds the same number to every component. Multiply its size by the unit vector that it acts along.</source>
        <translation>力に向きがありません。%1ですべての成分に同じ数を加えています。力の大きさに、働く向きの単位ベクトルを掛けてください。</translation>
    </message>
    <message>
        <source>The drag in %1 has no direction: it is the same when the body turns round, and then speeds it up. Write `v*abs(v)` for `v*v`.</source>
        <translation>%1の抵抗には向きがありません。物体が向きを変えても同じままなので、そのとき加速してしまいます。`v*v` の代わりに `v*abs(v)` と書いてください。</translation>
    </message>
    <message>
        <source>the step is too long for a rule</source>
        <translation>ステップが長すぎて更新式にできません</translation>
    </message>
    <message>
        <source>Line %1 multiplies by %2 in every step, so it would damp twice as hard with half the step. This damps with any step as yours does at %3 steps a second.</source>
        <translation>%1 行目は毎ステップ %2 を掛けるので、ステップを半分にすると減衰が 2 倍になります。次のようにすれば、どのステップでも毎秒 %3 ステップのときと同じだけ減衰します。</translation>
    </message>
    <message>
        <source>Line %1 divides one whole number by another, which drops the fraction.</source>
        <translation>%1 行目は整数を整数で割るため、小数部が失われます。</translation>
    </message>
    <message>
        <source>Line %1 stores into a whole number, which drops the fraction.</source>
        <translation>%1 行目は整数に保存するため、小数部が失われます。</translation>
    </message>
    <message>
        <source>Line %1 calls `abs`, which in C takes a whole number and drops the fraction.</source>
        <translation>%1 行目は `abs` を呼びますが、C ではこれは整数を受け取るため、小数部が失われます。</translation>
    </message>
    <message>
        <source>Line %1 cuts the motion to a whole number in every step.</source>
        <translation>%1 行目は毎ステップ運動を整数に切り詰めます。</translation>
    </message>
    <message>
        <source>Line %1 gives %2 a second name and makes no copy, so what changes one changes both.</source>
        <translation>%1 行目は %2 に別名を付けるだけでコピーしないため、一方を変えると両方が変わります。</translation>
    </message>
    <message>
        <source>The method in line %1 changes %2 itself, and does not only give a result.</source>
        <translation>%1 行目のメソッドは結果を返すだけでなく、%2 自体を書き換えます。</translation>
    </message>
    <message>
        <source>One change, in %1, makes it %2.</source>
        <translation>%1を 1 か所変えれば %2 になります。</translation>
    </message>
    <message>
        <source>That takes the constants without a value to be positive.</source>
        <translation>値のない定数は正であるとしています。</translation>
    </message>
    <message>
        <source>The jump is %1 high at 30 steps a second and %2 at 144, for a true %3. Split the change of velocity in line %4: half before the move, and half after.</source>
        <translation>ジャンプの高さは毎秒 30 ステップで %1、144 ステップで %2 ですが、真の値は %3 です。%4 行目の速度の変化を分けて、半分を移動の前に、半分を後に加えてください。</translation>
    </message>
    <message>
        <source>Both halves have to come after the line that starts the jump.</source>
        <translation>どちらの半分も、ジャンプを始める行より後に置く必要があります。</translation>
    </message>
    <message>
        <source>The new value of %1 is worked out in %2, but it never comes back: the next step starts from the old one. Store it there, or return it and assign the result.</source>
        <translation>%1 の新しい値は%2で計算されますが、戻ってこないため、次のステップは古い値から始まります。そこで保存するか、値を返して代入してください。</translation>
    </message>
    <message>
        <source>lines %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>%1 is replaced by its change in every step, so it never builds up; add the change to it</source>
        <translation>%1 は毎ステップ変化量で置き換えられるため、積み重なりません。変化量を加えてください</translation>
    </message>
    <message>
        <source>There is no verdict on %1, which depends on line %2: %3.</source>
        <translation>%1 については判定がありません。%2 行目に依存しています: %3。</translation>
    </message>
    <message>
        <source>Line %1 changes the velocity, but nothing in the same step moves %2.</source>
        <translation>%1 行目は速度を変えますが、同じステップの中で %2 を動かすものがありません。</translation>
    </message>
    <message>
        <source>the step&apos;s length is adjusted to the motion here, and such steps are not read; give the function that takes one step by itself</source>
        <translation>ここではステップの長さが運動に合わせて調整されており、そのようなステップは読み取りません。1 ステップを進める関数を単独で渡してください</translation>
    </message>
    <message>
        <source>Line %1 moves by %2, while the loop counts the time by %3. Use one step for both.</source>
        <translation>%1 行目は %2 で進みますが、ループは %3 で時間を数えています。両方に同じステップを使ってください。</translation>
    </message>
    <message>
        <source>Line %1 uses the whole step %2 in each substep, where the other lines use %3.</source>
        <translation>%1 行目は各サブステップでステップ全体の %2 を使っていますが、ほかの行は %3 を使っています。</translation>
    </message>
    <message>
        <source>The body is taken to be in the air, with no key held down.</source>
        <translation>物体は空中にあり、キーは押されていないものとしています。</translation>
    </message>
    <message>
        <source>the code ends too soon</source>
        <translation>コードが途中で終わっています</translation>
    </message>
    <message>
        <source>The force repels: it points away from the origin. If it is meant to attract, the sign in %1 is wrong.</source>
        <translation>この力は斥力です。原点から遠ざかる向きを指します。引力のつもりなら、%1の符号が誤っています。</translation>
    </message>
    <message>
        <source>The search found no stock method that fits your data, although %1 gives nearly every row.</source>
        <translation>データに合う標準の解法は見つかりませんでしたが、ほぼすべての行は %1 と一致します。</translation>
    </message>
    <message>
        <source>The search found no stock method that fits your data; the nearest is %1.</source>
        <translation>データに合う標準の解法は見つかりませんでした。最も近いのは%1です。</translation>
    </message>
    <message>
        <source>The stages in %1 all work out the same slope, which leaves only first order. Each stage has to advance all the variables together, by the slopes of the stage before.</source>
        <translation>%1の段はすべて同じ傾きを計算しているため、1 次にとどまります。各段では、前の段の傾きを使ってすべての変数を同時に進める必要があります。</translation>
    </message>
    <message>
        <source>no step was found: nothing that could be followed hands a new position or velocity on to the next step</source>
        <translation>ステップが見つかりません。追跡できた範囲には、新しい位置や速度を次のステップに渡すものがありません</translation>
    </message>
    <message>
        <source>this divides by something that was taken to be 0</source>
        <translation>ここでは 0 と見なした値で割っています</translation>
    </message>
    <message>
        <source>One slip that gives these rows is the following, but another slip or method may give them too.</source>
        <translation>次の誤りがあるとこれらの行になりますが、別の誤りや別の解法でも同じ行になることがあります。</translation>
    </message>
    <message>
        <source>Column %1 counts steps, and is not the time. Multiply it by the step, %2.</source>
        <translation>列 %1 は時刻ではなくステップ数です。刻み幅（%2）を掛けてください。</translation>
    </message>
    <message>
        <source>Column %1 is in milliseconds, and the motion in seconds.</source>
        <translation>列 %1 はミリ秒単位ですが、運動は秒単位です。</translation>
    </message>
    <message>
        <source>Column %1 does not keep the motion&apos;s time: one unit of it is %2 of true time.</source>
        <translation>列 %1 は運動の時刻と合いません。その1単位は実際の時間の %2 に当たります。</translation>
    </message>
    <message>
        <source>The rows drift from the method in their last digits. Round-off in single precision can do that, and so can a force that is slightly off. Nine digits would show which it is.</source>
        <translation>各行は末尾の桁で解法からずれていきます。単精度の丸め誤差でも、力がわずかに違う場合でもこうなります。9 桁あればどちらか分かります。</translation>
    </message>
    <message>
        <source>No known system fits your data, so no stock method can be named.</source>
        <translation>データに合う既知の系がないため、標準の解法を特定できません。</translation>
    </message>
    <message>
        <source>The search found no stock method that fits your data with plain numbers.</source>
        <translation>簡単な数値でデータに合う標準の解法は見つかりませんでした。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1または%2</translation>
    </message>
    <message>
        <source>The rows cannot tell the two apart.</source>
        <translation>これらの行からは両者を区別できません。</translation>
    </message>
    <message>
        <source>For run %1, from line %2, the search found no stock method.</source>
        <translation>実行 %1（%2 行目から）に合う標準の解法は見つかりませんでした。</translation>
    </message>
    <message>
        <source>%1: the output would overwrite columns that were added to the marks; give -o another name</source>
        <translation>%1: 出力すると、採点に追加された列が上書きされます。-o に別の名前を指定してください</translation>
    </message>
    <message>
        <source>In line %1, column %2 has %3, where %4 gives %5.</source>
        <translation>%1 行目の列 %2 は %3 ですが、%4 では %5 になります。</translation>
    </message>
    <message>
        <source>Away from the bounce, limit or special case in %1, it is %2.</source>
        <translation>%1の反発・制限・特別な場合を除けば、%2です。</translation>
    </message>
    <message>
        <source>The code may have another step in %1, which was not checked. Give it by itself to check it.</source>
        <translation>%1に別のステップがあるかもしれませんが、確認していません。確認するには、その部分だけを入力してください。</translation>
    </message>
    <message>
        <source>Unity&apos;s rate is 50 a second unless you have set another. To keep your motion, write that rate for the 60.</source>
        <translation>Unity の頻度は、変更していなければ毎秒 50 回です。運動を保つには、60 の代わりにその頻度を書いてください。</translation>
    </message>
    <message>
        <source>Your code asks for %1 frames a second. To keep your motion, write that rate for the 60.</source>
        <translation>コードは毎秒 %1 フレームを指定しています。運動を保つには、60 の代わりにその値を書いてください。</translation>
    </message>
    <message>
        <source>Once mended, its equations are %1.</source>
        <translation>修正後の方程式は %1 です。</translation>
    </message>
    <message>
        <source>the function that is called here is not known</source>
        <translation>ここで呼び出している関数は不明です</translation>
    </message>
    <message>
        <source>this element is read before the step has worked it out</source>
        <translation>この要素は、ステップで計算される前に読まれています</translation>
    </message>
    <message>
        <source>Line %1 multiplies %2 by the step too, which all but wipes it out. Only its change takes the step.</source>
        <translation>%1 行目は %2 にも刻み幅を掛けているため、値がほとんど消えてしまいます。刻み幅を掛けるのは変化分だけです。</translation>
    </message>
    <message>
        <source>Something in line %1 is multiplied by the step too seldom.</source>
        <translation>%1 行目に、刻み幅を掛ける回数が足りない量があります。</translation>
    </message>
    <message>
        <source>Multiply by the step.</source>
        <translation>刻み幅を掛けてください。</translation>
    </message>
    <message>
        <source>something that reaches this line is not in proportion to the step, and no small change was found that mends it</source>
        <translation>この行に届く量に刻み幅に比例しないものがあり、それを直す小さな変更は見つかりませんでした</translation>
    </message>
    <message>
        <source>One change, in %1, makes it exact for its force.</source>
        <translation>%1を 1 か所変えるだけで、この力に対して厳密になります。</translation>
    </message>
    <message>
        <source>Line %1 works out the slope at the middle of the step, but nothing uses it, which leaves only first order.</source>
        <translation>%1 行目はステップの中点での傾きを計算していますが、どこでも使われていないため、1 次の精度にしかなりません。</translation>
    </message>
    <message>
        <source>The force pushes the angle away from 0, as it does in a pendulum that stands upright. For one that hangs, the sign in %1 is wrong.</source>
        <translation>力は、倒立振り子のように角度を 0 から遠ざけます。吊り下げた振り子なら、%1の符号が誤りです。</translation>
    </message>
    <message>
        <source>Line %1 moves %2 too, in a way that was not checked.</source>
        <translation>%1 行目も %2 を動かしますが、その動かし方は確認していません。</translation>
    </message>
    <message>
        <source>The first value of %1 acts in the first step alone, and was left out.</source>
        <translation>%1 の初期値は最初のステップにしか影響しないため、省きました。</translation>
    </message>
    <message>
        <source>the force here cannot be told apart from the bounces and limits round it</source>
        <translation>ここの力は、周りの反発や制限と区別できません</translation>
    </message>
    <message>
        <source>the position moves by something else besides its velocity, and such a step is not read</source>
        <translation>位置が速度以外の量でも動いており、このようなステップは読み取れません</translation>
    </message>
    <message>
        <source>%1 is worked out from its own value in the step before, and such a step is not read</source>
        <translation>%1 は前のステップの自身の値から計算されており、このようなステップは読み取れません</translation>
    </message>
    <message>
        <source>That is said of %1 alone. The code that calls it could not be followed.</source>
        <translation>これは %1 だけについての判定です。それを呼び出すコードは追えませんでした。</translation>
    </message>
    <message>
        <source>That is said of %1 alone. There is no verdict on the rest of the step, because of line %2: %3.</source>
        <translation>これは %1 だけについての判定です。ステップの残りは、%2 行目のため判定できません: %3。</translation>
    </message>
    <message>
        <source>the velocity changes here and the position in line %1, and the method depends on their order; add the lines that call both</source>
        <translation>速度はここで、位置は %1 行目で変わり、解法はその順序で決まります。両方を呼び出す行を加えてください</translation>
    </message>
    <message>
        <source>%1: column %2 holds no numbers</source>
        <translation>%1: 列 %2 に数値がありません</translation>
    </message>
    <message>
        <source>Column %1 is empty, and left out.</source>
        <translation>列 %1 は空のため、除外しました。</translation>
    </message>
    <message>
        <source>Column %1 is left out: it is no component of this scene&apos;s state.</source>
        <translation>列 %1 はこのシーンの状態の成分ではないため、除外しました。</translation>
    </message>
    <message>
        <source>this row has no number in column %1</source>
        <translation>この行の列 %1 に数がありません</translation>
    </message>
    <message>
        <source>%1: column %2 must hold the length of each step</source>
        <translation>%1: 列 %2 には各ステップの長さが必要です</translation>
    </message>
    <message>
        <source>The time is the sum of column %1, each taken as the step that led to its row.</source>
        <translation>時刻は列 %1 の累計で、各値をその行に至るステップの長さとしました。</translation>
    </message>
    <message>
        <source>%1 in column %2 is not a number, or has a thousands separator</source>
        <translation>列 %2 の %1 は数値でないか、桁区切りを含んでいます</translation>
    </message>
    <message>
        <source>this row ends before column %1</source>
        <translation>この行は列 %1 の手前で終わっています</translation>
    </message>
    <message>
        <source>Your code asks for %1 frames a second. To keep your motion, write %2 for the 0.06.</source>
        <translation>コードは毎秒 %1 フレームを指定しています。運動を保つには、0.06 の代わりに %2 と書いてください。</translation>
    </message>
    <message>
        <source>the force is given %1 twice here, and whether it should be is not known</source>
        <translation>ここでは力に %1 が 2 回渡されており、それで正しいかどうかは分かりません</translation>
    </message>
    <message>
        <source>Line %1 moves as far as in the step before, however long the step is, so the body goes faster at a higher frame rate. Take steps of a fixed length.</source>
        <translation>%1 行目は、刻み幅によらず前のステップと同じだけ進むため、フレームレートが高いほど物体が速くなります。刻み幅を固定してください。</translation>
    </message>
    <message>
        <source>That leaves its damping aside.</source>
        <translation>これは減衰を除いた場合の話です。</translation>
    </message>
    <message>
        <source>That holds only while the force is constant.</source>
        <translation>これは力が一定である間だけ成り立ちます。</translation>
    </message>
    <message>
        <source>Its method could not be told.</source>
        <translation>どの解法かは判別できませんでした。</translation>
    </message>
    <message>
        <source>%1 stands for the time in seconds since the last step, which you have to supply.</source>
        <translation>%1 は前のステップからの経過時間（秒）を表します。この値は自分で用意してください。</translation>
    </message>
    <message>
        <source>The scene&apos;s force stands in for a part of the code&apos;s, which was not checked.</source>
        <translation>コードの力の一部はシーンの力で代用しており、その部分は確認していません。</translation>
    </message>
    <message>
        <source>The scene&apos;s force stands in for the code&apos;s, which was not checked.</source>
        <translation>コードの力はシーンの力で代用しており、確認していません。</translation>
    </message>
    <message>
        <source>There is no verdict on another step, because of line %1: %2.</source>
        <translation>別のステップについては、%1 行目が原因で判定できません: %2。</translation>
    </message>
    <message>
        <source>no step was found in this loop, and as a part of one it is too long to be followed, or its length is not fixed</source>
        <translation>このループにはステップが見つからず、ステップの一部としては長すぎて追えないか、回数が決まっていません</translation>
    </message>
    <message>
        <source>Line %1 builds up %2 too, which was not checked.</source>
        <translation>%1 行目も %2 に値を積み上げていますが、これは確認していません。</translation>
    </message>
    <message>
        <source>Line %1 divides %2 by the mass, as if it were a momentum.</source>
        <translation>%1 行目は %2 を、運動量であるかのように質量で割っています。</translation>
    </message>
    <message>
        <source>The function in line %1 only gives a result, which is stored nowhere.</source>
        <translation>%1 行目の関数は結果を返すだけで、その結果はどこにも保存されていません。</translation>
    </message>
    <message>
        <source>A random number is taken for a constant, so how it should scale with the step was not checked.</source>
        <translation>乱数は定数とみなすため、刻み幅に応じてどう拡大縮小すべきかは確認していません。</translation>
    </message>
    <message>
        <source>In line %1, %2 changes at a rate that ignores %3. If they are a position and its velocity, their slopes are mixed up.</source>
        <translation>%1 行目では、%2 の変化率が %3 を使っていません。これらが位置とその速度であれば、傾きを取り違えています。</translation>
    </message>
    <message>
        <source>In %1 the velocity changes by an amount that ignores the step. No small changes were found that mend all of the step.</source>
        <translation>%1 では、速度の変化量が刻み幅を考慮していません。ステップ全体を直せる小さな変更は見つかりませんでした。</translation>
    </message>
    <message>
        <source>this needs each move to be a whole one, so no change for the frame rate is offered</source>
        <translation>ここでは毎回の移動がまるごと 1 回分である必要があるため、フレームレートに合わせる変更は提案しません</translation>
    </message>
    <message>
        <source>no step&apos;s length and no force were found in this</source>
        <translation>ここには刻み幅も力も見つかりませんでした</translation>
    </message>
    <message>
        <source>this may move the body, and was not followed</source>
        <translation>これは物体を動かす可能性がありますが、追えませんでした</translation>
    </message>
    <message>
        <source>The code that calls it was not checked.</source>
        <translation>これを呼び出すコードは確認していません。</translation>
    </message>
    <message>
        <source>Its inner loop is taken to run until it has converged.</source>
        <translation>内側のループは収束するまで回るものとみなします。</translation>
    </message>
    <message>
        <source>It has the four slopes of Runge-Kutta 4, but what is made of them in %1 is not that method&apos;s step: the old value, plus the step times the slopes weighed by 1/6, 1/3, 1/3 and 1/6.</source>
        <translation>4 次のルンゲ＝クッタ法の 4 つの傾きはありますが、%1 でそれらから作られる値は、この解法のステップではありません。正しくは、傾きに 1/6、1/3、1/3、1/6 の重みを付けて刻み幅を掛け、元の値に足します。</translation>
    </message>
    <message>
        <source>After %1 the earlier values that the step uses are all the newest one, so it takes Euler&apos;s steps. That may hide other faults.</source>
        <translation>%1 の後では、ステップが使う過去の値がすべて最新の値になるため、オイラー法のステップになります。これがほかの誤りを隠している可能性があります。</translation>
    </message>
    <message>
        <source>The time in line %1 is already that of the step&apos;s end, so every stage is a step late, which leaves only first order.</source>
        <translation>%1 行目の時刻はすでにステップの終わりの時刻なので、どの段も 1 ステップ遅れ、精度は 1 次にとどまります。</translation>
    </message>
    <message>
        <source>complex numbers are not followed</source>
        <translation>複素数は追跡しません</translation>
    </message>
    <message>
        <source>which element this is could not be worked out</source>
        <translation>どの要素なのかを求められませんでした</translation>
    </message>
    <message>
        <source>what %1 holds at this step could not be worked out</source>
        <translation>このステップで %1 が持つ値を求められませんでした</translation>
    </message>
    <message>
        <source>The force that reaches line %1 is worked out from the first value of %2, and does not follow the motion.</source>
        <translation>%1 行目に届く力は %2 の最初の値から計算されていて、運動に追従しません。</translation>
    </message>
    <message>
        <source>By line %1 the velocity has gained %2 times the force times the step. If that force is the acceleration, the factor should be 1.</source>
        <translation>%1 行目までに、速度には力と刻み幅の積の %2 倍が加わっています。その力が加速度なら、係数は 1 のはずです。</translation>
    </message>
    <message>
        <source>The position moves with the old velocity. On a spring or an orbit without drag, that gains energy in every step.</source>
        <translation>位置が古い速度で進みます。抵抗のないばねや軌道では、ステップごとにエネルギーが増えます。</translation>
    </message>
    <message>
        <source>Work out the new velocity first, and make the move in %1 with that. That is Symplectic Euler, which costs the same.</source>
        <translation>先に新しい速度を求め、それを使って %1 の移動を行ってください。それが半陰的オイラー法で、計算量は同じです。</translation>
    </message>
    <message>
        <source>The listed times are %1 apart, while the step is %2. They were taken to be equal.</source>
        <translation>並んだ時刻の間隔は %1 ですが、刻み幅は %2 です。両者は等しいものとしました。</translation>
    </message>
    <message>
        <source>The check did not reach %1, which can change the motion.</source>
        <translation>検査は %1 に届きませんでした。そこでは運動が変わることがあります。</translation>
    </message>
    <message>
        <source>Line %1 adds to the force, and nothing was found that sets it back to 0. Unless other code does, it piles up.</source>
        <translation>%1 行目は力に加算しますが、力を 0 に戻す箇所は見つかりませんでした。ほかのコードが戻さなければ、力は積み重なります。</translation>
    </message>
    <message>
        <source>Line %1 applies the factor %2 in every step, and so twice as often at twice the frame rate. The change keeps what it does at 60 steps a second, and scales that with the step.</source>
        <translation>%1 行目は係数 %2 をステップごとに掛けるので、フレームレートが 2 倍なら回数も 2 倍になります。この変更は毎秒 60 ステップでの働きを保ち、それを刻み幅に合わせて増減させます。</translation>
    </message>
    <message>
        <source>Line %1 goes the same fraction of the way in every step, so it gets there twice as fast at twice the frame rate. The change keeps what it does at 60 steps a second, and scales that with the step.</source>
        <translation>%1 行目はステップごとに同じ割合だけ近づくので、フレームレートが 2 倍なら 2 倍の速さで到達します。この変更は毎秒 60 ステップでの働きを保ち、それを刻み幅に合わせて増減させます。</translation>
    </message>
    <message>
        <source>The change keeps what it does at 60 steps a second, and scales that with the step. If its numbers are already per second, leave out the 60.</source>
        <translation>この変更は毎秒 60 ステップでの働きを保ち、それを刻み幅に合わせて増減させます。数値がすでに 1 秒あたりの値なら、60 を省いてください。</translation>
    </message>
    <message>
        <source>Line %1 makes its change once a step, however long the step is.</source>
        <translation>%1 行目は、刻み幅の長さに関係なく、1 ステップに 1 回その変化を加えます。</translation>
    </message>
    <message>
        <source>The change keeps what it does at 60 steps a second, and scales that with the step. If its numbers are already per second, multiply by the step alone.</source>
        <translation>この変更は毎秒 60 ステップでの働きを保ち、それを刻み幅に合わせて増減させます。数値がすでに 1 秒あたりの値なら、刻み幅だけを掛けてください。</translation>
    </message>
    <message>
        <source>They are right for a force that acts in every step. A single push, such as a jump, must no longer go through the force: add it to the velocity as it is.</source>
        <translation>これらの変更は、毎ステップ働く力に対して正しいものです。ジャンプのような 1 回きりの押しは力を経由させず、そのまま速度に加えてください。</translation>
    </message>
    <message>
        <source>this loop may be only a part of a step, and is no method that is known</source>
        <translation>このループはステップの一部にすぎない可能性があり、既知のどの解法でもありません</translation>
    </message>
    <message>
        <source>Line %1 moves %2 on although another line does too, so the clock runs twice as fast as the motion.</source>
        <translation>ほかの行も進めているのに %1 行目も %2 を進めるので、時計が運動の 2 倍の速さで進みます。</translation>
    </message>
    <message>
        <source>No key or button is taken to be held down, and nothing to be touched.</source>
        <translation>キーやボタンは押されておらず、何にも触れていないものとします。</translation>
    </message>
    <message>
        <source>Of the condition that reaches line %1, only the branch that later steps take was checked.</source>
        <translation>%1 行目に届く条件については、後のステップが通る分岐だけを検査しました。</translation>
    </message>
    <message>
        <source>this could not be read, as %1 was expected</source>
        <translation>%1 があるはずの所なので、ここは読めませんでした</translation>
    </message>
    <message>
        <source>this moves the body more than once in what was taken for a step; give the function that takes one step by itself</source>
        <translation>1 ステップとみなした範囲で、ここは物体を 2 回以上動かします。1 ステップを進める関数だけを渡してください</translation>
    </message>
    <message>
        <source>After the move, give the force an estimate of the new velocity, such as Euler&apos;s.</source>
        <translation>移動の後では、オイラー法の値など、新しい速度の見積もりを力に渡してください。</translation>
    </message>
    <message>
        <source>The change is not in your names: `x` is the position, `v` the velocity, `h` the step, and `a0` and `a1` the accelerations before and after the move.</source>
        <translation>この変更はあなたの名前では書かれていません。`x` は位置、`v` は速度、`h` は刻み幅、`a0` と `a1` は移動の前と後の加速度です。</translation>
    </message>
    <message>
        <source>It has four stages, as Runge-Kutta 4 has, but line %1 uses a slope that is left from the step before. Each stage may use only the slopes of the stage before it.</source>
        <translation>4 次ルンゲ＝クッタ法と同じく 4 つの段がありますが、%1 行目は前のステップから残った傾きを使っています。各段が使ってよいのは、直前の段の傾きだけです。</translation>
    </message>
    <message>
        <source>Line %1 works out the change of %2 from the new %3, as Symplectic Euler does for a body. Explicit Euler would take the old one.</source>
        <translation>%1 行目は、半陰的オイラー法が物体に対して行うように、新しい %3 から %2 の変化を求めます。陽的オイラー法なら古い値を使います。</translation>
    </message>
    <message>
        <source>To follow a method, work out all the forces before changing any position or velocity.</source>
        <translation>解法どおりにするには、位置や速度を変える前にすべての力を求めてください。</translation>
    </message>
    <message>
        <source>To follow a method, work out every rate before changing any variable.</source>
        <translation>解法どおりにするには、変数を変える前にすべての変化率を求めてください。</translation>
    </message>
    <message>
        <source>Line %1 takes the mean of two equal values, which leaves only first order. The second slope has to be taken at the predicted state.</source>
        <translation>%1 行目は等しい 2 つの値の平均を取るので、1 次の精度しか残りません。2 つ目の傾きは予測した状態で求める必要があります。</translation>
    </message>
    <message>
        <source>On a spring this method slowly gains energy. A shorter step slows that.</source>
        <translation>ばねでは、この解法は少しずつエネルギーが増えます。刻み幅を短くすると緩やかになります。</translation>
    </message>
    <message>
        <source>On a spring this method slowly loses energy. A shorter step slows that.</source>
        <translation>ばねでは、この解法は少しずつエネルギーが減ります。刻み幅を短くすると緩やかになります。</translation>
    </message>
    <message>
        <source>Line %1 moves the same body more than once in a step. Is that meant?</source>
        <translation>%1 行目は 1 ステップの中で同じ物体を 2 回以上動かします。意図したものですか。</translation>
    </message>
    <message>
        <source>This is about %1 and what acts on it. The step moves other things too, in another way, and they were not checked.</source>
        <translation>これは %1 とそれに働くものについての判定です。ステップはほかのものも別の方法で動かしますが、それらは検査していません。</translation>
    </message>
    <message>
        <source>This is %1, except for the time at which it takes the force.</source>
        <translation>力を求める時刻を除けば、これは %1 です。</translation>
    </message>
    <message>
        <source>This is %1, except for the velocity that it gives the force.</source>
        <translation>力に渡す速度を除けば、これは %1 です。</translation>
    </message>
    <message>
        <source>This is a multistep method: it uses values from earlier steps.</source>
        <translation>これは多段法で、以前のステップの値を使います。</translation>
    </message>
    <message>
        <source>Its order is at least %1.</source>
        <translation>次数は少なくとも %1 です。</translation>
    </message>
    <message>
        <source>Its slope ignores the state, so the steps only add up an integral, and a slip in a stage&apos;s state would not show.</source>
        <translation>傾きが状態によらないので、各ステップは積分を足し上げるだけで、段の状態に誤りがあっても表に出ません。</translation>
    </message>
    <message>
        <source>The height of its jump would change with the length of its step.</source>
        <translation>刻み幅を変えると、ジャンプの高さが変わります。</translation>
    </message>
    <message>
        <source>This motion does not depend on the frame rate, beyond the method&apos;s own error.</source>
        <translation>この運動は、解法自身の誤差を除けば、フレームレートに依存しません。</translation>
    </message>
    <message>
        <source>The step is the function %1, which no line here calls by its name.</source>
        <translation>ステップは関数 %1 ですが、ここにはそれを名前で呼び出す行がありません。</translation>
    </message>
    <message>
        <source>If the first step gives the velocity half of its change, the method is Leapfrog.</source>
        <translation>最初のステップで速度に変化の半分だけを与えるなら、この解法はリープフロッグ法です。</translation>
    </message>
    <message>
        <source>A part of the force turns the velocity, as a magnetic one does. With either of Euler&apos;s methods, that adds speed in every step.</source>
        <translation>力の一部が、磁場による力のように速度の向きを変えます。どちらのオイラー法でも、それによってステップごとに速さが増えます。</translation>
    </message>
    <message>
        <source>The force depends on a velocity, which this method has only as an estimate. That estimate was not checked.</source>
        <translation>力は速度に依存しますが、この解法は速度を見積もりとしてしか持ちません。その見積もりは検査していません。</translation>
    </message>
    <message>
        <source>The branch in %1 was not checked.</source>
        <translation>%1 の分岐は検査していません。</translation>
    </message>
    <message>
        <source>If your code now takes another number of steps a second, write that for the 60.</source>
        <translation>現在のコードの毎秒のステップ数が異なるなら、60 の代わりにその数を書いてください。</translation>
    </message>
    <message>
        <source>The bounce, limit or special case in %1 was not checked.</source>
        <translation>%1 の跳ね返り、制限、特別な場合は検査していません。</translation>
    </message>
    <message>
        <source>It has four stages, as Runge-Kutta 4 has, and line %1 gives another value than that method. In that method the stages lie at the start, twice half a step on and a whole step on, each reached with the slopes of the stage before. No single change was found that mends it.</source>
        <translation>4 次ルンゲ＝クッタ法と同じく 4 つの段がありますが、%1 行目はその解法と異なる値を出します。その解法の段は、始点、半ステップ先に 2 回、1 ステップ先にあり、それぞれ直前の段の傾きで求めます。1 か所の変更で直す方法は見つかりませんでした。</translation>
    </message>
    <message>
        <source>the step that ends here could not be matched with a method, and no line was found to be the cause</source>
        <translation>ここで終わるステップはどの解法とも照合できず、原因となる行も見つかりませんでした</translation>
    </message>
    <message>
        <source>There is no verdict on its other lines.</source>
        <translation>ほかの行については判定しません。</translation>
    </message>
    <message>
        <source>There is no verdict on its other lines, as line %1 could not be followed.</source>
        <translation>%1 行目を追跡できなかったため、ほかの行については判定しません。</translation>
    </message>
    <message>
        <source>The move in %1 is in proportion to the step, as it should be.</source>
        <translation>%1の移動は刻み幅に比例しており、正しい形です。</translation>
    </message>
    <message>
        <source>In %1 the code makes its change once a step, however long the step is.</source>
        <translation>%1では、刻み幅によらず 1 ステップに 1 回変化を加えています。</translation>
    </message>
    <message>
        <source>Keep calling it at the rate that it has.</source>
        <translation>今の頻度のまま呼び出してください。</translation>
    </message>
    <message>
        <source>Call the whole step at a fixed rate: add up the frames&apos; times, and take one step each time that they reach what a frame is meant to last.</source>
        <translation>ステップ全体を一定の頻度で呼び出してください。フレームの時間を足していき、想定する 1 フレームの長さに達するたびに 1 ステップ進めます。</translation>
    </message>
    <message>
        <source>%1 may be the step or a rate, and nothing in the code tells which</source>
        <translation>%1 は刻み幅かもしれず変化率かもしれませんが、コードからは区別できません</translation>
    </message>
    <message>
        <source>whether %1 has the step in it could not be worked out</source>
        <translation>%1 に刻み幅が含まれるかどうかを判断できませんでした</translation>
    </message>
    <message>
        <source>No single line was found to be the cause.</source>
        <translation>原因となる 1 行は特定できませんでした。</translation>
    </message>
    <message>
        <source>After this change, round it wherever a whole number is needed, as in drawing.</source>
        <translation>この変更のあとは、描画など整数が必要な場所で丸めてください。</translation>
    </message>
    <message>
        <source>The elements of %1 are taken to be equal, so the times at which they act were not checked.</source>
        <translation>%1 の要素はすべて等しいとみなしたため、それらが作用する時刻は確認していません。</translation>
    </message>
    <message>
        <source>lines that were not checked move the body too</source>
        <translation>確認していない行も物体を動かしています</translation>
    </message>
    <message>
        <source>What happens in %1 depends on a condition, of which only one outcome was checked.</source>
        <translation>%1の動作は条件に依存しますが、確認したのは一方の場合だけです。</translation>
    </message>
    <message>
        <source>The first values of what it keeps from step to step were not checked.</source>
        <translation>ステップ間で保持する値の初期値は確認していません。</translation>
    </message>
    <message>
        <source>Line %1 moves the position by %2 times the velocity times the step. The factor should be 1.</source>
        <translation>%1 行目は、速度と刻み幅の積の %2 倍だけ位置を動かしています。係数は 1 であるべきです。</translation>
    </message>
    <message>
        <source>All told, the step changes the position at another rate than the velocity.</source>
        <translation>全体として、このステップは速度とは異なる割合で位置を変えています。</translation>
    </message>
    <message>
        <source>All told, the step changes the position at the rate %1, and not at the velocity.</source>
        <translation>全体として、このステップは速度ではなく %1 の割合で位置を変えています。</translation>
    </message>
    <message>
        <source>It is exact while the acceleration is constant. For one that changes, Verlet works it out again after the move, and takes the mean of the two.</source>
        <translation>加速度が一定である間は厳密です。加速度が変わる場合、ベルレ法は移動後にもう一度計算し、2 つの平均を使います。</translation>
    </message>
    <message>
        <source>Line %1 works out the change of %2 from the new %3. That is of first order, like Euler&apos;s method.</source>
        <translation>%1 行目は、新しい %3 から %2 の変化を計算しています。これはオイラー法と同じく 1 次精度です。</translation>
    </message>
    <message>
        <source>It is either another method, or a stock one with a slip.</source>
        <translation>別の方法か、組み込みの方法に書き間違いがあるかのどちらかです。</translation>
    </message>
    <message>
        <source>The force depends on the velocity, and is given an old one, which leaves only first order. Give it an estimate of the new one.</source>
        <translation>力が速度に依存するのに古い速度が渡されているため、1 次精度にしかなりません。新しい速度の推定値を渡してください。</translation>
    </message>
    <message>
        <source>The velocity gets half a step&apos;s change before the first step, and a whole one before the first move. For Leapfrog, take that half away instead.</source>
        <translation>速度は最初のステップの前に半ステップ分、さらに最初の移動の前に 1 ステップ分変化しています。リープフロッグ法にするには、その半ステップ分を足さずに引いてください。</translation>
    </message>
    <message>
        <source>The two positions that it starts from leave out the force, which costs accuracy for the whole run. A step later the body is at `x + v*dt + a*dt*dt/2`, and a step earlier at `x - v*dt + a*dt*dt/2`.</source>
        <translation>最初の 2 つの位置に力が含まれていないため、実行全体の精度が落ちます。物体は 1 ステップ後には `x + v*dt + a*dt*dt/2`、1 ステップ前には `x - v*dt + a*dt*dt/2` にあります。</translation>
    </message>
    <message>
        <source>%1 does not start as what a step would leave in it, which costs accuracy for the whole run. Work it out once before the first step.</source>
        <translation>%1 の初期値が、ステップが残すはずの値と違うため、実行全体の精度が落ちます。最初のステップの前に一度計算してください。</translation>
    </message>
    <message>
        <source>What is done in %1 was not checked.</source>
        <translation>%1の処理は確認していません。</translation>
    </message>
    <message>
        <source>It moves %1 at a steady velocity, for which all methods agree.</source>
        <translation>%1 を一定の速度で動かしており、この場合はどの方法でも同じ結果になります。</translation>
    </message>
    <message>
        <source>It moves %1 by its velocity times the step, as it should.</source>
        <translation>%1 を速度と刻み幅の積だけ動かしており、正しい形です。</translation>
    </message>
    <message>
        <source>It moves %1 by its velocity.</source>
        <translation>%1 を速度の分だけ動かしています。</translation>
    </message>
    <message>
        <source>Under its own force this takes the steps of %1.</source>
        <translation>このコード自身の力のもとでは、%1と同じステップになります。</translation>
    </message>
    <message>
        <source>As far as it was checked, this is %1.</source>
        <translation>確認できた範囲では、これは%1です。</translation>
    </message>
    <message>
        <source>Its start is moved on before the first step, so its order was not measured.</source>
        <translation>最初のステップの前に初期値が進められているため、次数は測定していません。</translation>
    </message>
    <message>
        <source>It moves with the new velocity, as Symplectic Euler and Leapfrog do.</source>
        <translation>半陰的オイラー法やリープフロッグ法と同じく、新しい速度で移動しています。</translation>
    </message>
    <message>
        <source>For the step in line %1 alone: %2</source>
        <translation>%1 行目のステップに限った判定: %2</translation>
    </message>
    <message>
        <source>The step is always %1, however long a frame lasts, so the speed on screen follows the frame rate.</source>
        <translation>フレームの長さによらず刻み幅は常に %1 なので、画面上の速さはフレームレートに従います。</translation>
    </message>
    <message>
        <source>It is called at a fixed rate, so the motion changes only if that rate does.</source>
        <translation>一定の頻度で呼び出されるため、その頻度が変わらない限り運動は変わりません。</translation>
    </message>
    <message>
        <source>With either of Euler&apos;s methods, the height of a jump depends a little on the length of the step.</source>
        <translation>どちらのオイラー法でも、ジャンプの高さは刻み幅に少し依存します。</translation>
    </message>
    <message>
        <source>Only %1 and what acts on it were checked.</source>
        <translation>確認したのは %1 とそれに作用するものだけです。</translation>
    </message>
    <message>
        <source>There `x` stands for %1.</source>
        <translation>そこでの `x` は %1 を表します。</translation>
    </message>
    <message>
        <source>The scene gets a wall in its place, so that the other panes meet one too.</source>
        <translation>ほかのペインも壁に当たるように、シーンには代わりの壁を置きます。</translation>
    </message>
    <message>
        <source>The scene assumes %1.</source>
        <translation>シーンでは %1 と仮定します。</translation>
    </message>
    <message>
        <source>what this is stored in could not be followed</source>
        <translation>これの格納先を追跡できませんでした</translation>
    </message>
    <message>
        <source>the sizes on the two sides could not be matched</source>
        <translation>両辺の大きさを対応づけられませんでした</translation>
    </message>
    <message>
        <source>nothing was found that gives %1 a value before it is used</source>
        <translation>%1 が使われる前に値を与えるものが見つかりませんでした</translation>
    </message>
    <message>
        <source>this could not be followed as a number</source>
        <translation>これを数として追跡できませんでした</translation>
    </message>
    <message>
        <source>this could not be followed as an array</source>
        <translation>これを配列として追跡できませんでした</translation>
    </message>
    <message>
        <source>%1 could not be followed through the step</source>
        <translation>%1 をステップの最後まで追跡できませんでした</translation>
    </message>
    <message>
        <source>It limits its frame rate, which hides that while the machine keeps up.</source>
        <translation>フレームレートを制限しているため、マシンが追いつく間はそれが表に出ません。</translation>
    </message>
    <message>
        <source>%1 is worked out once, from where the body starts, and does not follow the motion.</source>
        <translation>%1 は物体の初期位置から一度だけ計算され、運動に追従しません。</translation>
    </message>
    <message>
        <source>By line %1 the body has felt only half of %2. Is that meant?</source>
        <translation>%1 行目までに物体が受けるのは %2 の半分だけです。意図したものですか。</translation>
    </message>
    <message>
        <source>If %1 is a rectangle of whole numbers, as pygame&apos;s is, line %2 drops the fraction.</source>
        <translation>%1 が pygame のもののような整数の矩形なら、%2 行目で小数部が失われます。</translation>
    </message>
    <message>
        <source>Keep the position in a variable of its own, and copy it into the rectangle.</source>
        <translation>位置は専用の変数に保持し、それを矩形にコピーしてください。</translation>
    </message>
    <message>
        <source>whether this method changes its vector is not known, as its class is not given</source>
        <translation>クラスが与えられていないため、このメソッドがベクトル自身を変えるかどうかは不明です</translation>
    </message>
    <message>
        <source>Line %1 sets the velocity to a multiple of the step, so the body goes more slowly at a higher frame rate. A speed that is given at once takes no step.</source>
        <translation>%1 行目は速度を刻み幅の倍数に設定するため、フレームレートが高いほど物体は遅くなります。一度に与える速さに刻み幅は掛けません。</translation>
    </message>
    <message>
        <source>In the first trip, line %1 reads the element -1, which is the last one, and the start is overwritten. Begin the loop at 1.</source>
        <translation>最初の周回で %1 行目は要素 -1、つまり最後の要素を読み、初期値が上書きされます。ループは 1 から始めてください。</translation>
    </message>
    <message>
        <source>Line %1 multiplies by the time since the start, where a change takes only the step.</source>
        <translation>%1 行目は開始からの時間を掛けていますが、変化に掛けるのは刻み幅だけです。</translation>
    </message>
    <message>
        <source>The changes take the step to be in seconds.</source>
        <translation>これらの変更は、刻み幅を秒単位としています。</translation>
    </message>
    <message>
        <source>The changes take the step to be in milliseconds.</source>
        <translation>これらの変更は、刻み幅をミリ秒単位としています。</translation>
    </message>
    <message>
        <source>The changes take the step to count %1 for a second.</source>
        <translation>これらの変更は、刻み幅が 1 秒を %1 と数えるものとしています。</translation>
    </message>
    <message>
        <source>They need it in every function that they are in, and variables that hold fractions.</source>
        <translation>変更を含むすべての関数に刻み幅が必要で、変数は小数を保持できなければなりません。</translation>
    </message>
    <message>
        <source>a timer sets the pace of this, so no change for the frame rate is offered</source>
        <translation>タイマーがこの間隔を決めているため、フレームレートのための変更は提案しません</translation>
    </message>
    <message>
        <source>the step&apos;s name is given its square here, so no change for the frame rate is offered</source>
        <translation>ここで刻み幅の名前にその 2 乗が代入されるため、フレームレートのための変更は提案しません</translation>
    </message>
    <message>
        <source>An outer loop runs it again with other constants, and only the first run was checked.</source>
        <translation>外側のループが別の定数でこれを再び実行しますが、検査したのは最初の実行だけです。</translation>
    </message>
    <message>
        <source>The code runs it several times, and only the first run was checked.</source>
        <translation>コードはこれを複数回実行しますが、検査したのは最初の実行だけです。</translation>
    </message>
    <message>
        <source>Line %1 takes the fixed step in every frame, so the speed on screen follows the frame rate. Use `Time.deltaTime`, or move the step to `FixedUpdate`.</source>
        <translation>%1 行目は毎フレーム固定の刻み幅で進むため、画面上の速さはフレームレートに従います。`Time.deltaTime` を使うか、ステップを `FixedUpdate` に移してください。</translation>
    </message>
    <message>
        <source>The step that reaches line %1 is read only once, before the frames. Multiply by it in each of them.</source>
        <translation>%1 行目に届く刻み幅は、フレームが始まる前に一度だけ読まれます。各フレームで掛けてください。</translation>
    </message>
    <message>
        <source>The frame asks its clock for the step more than once, and each call starts it anew. Ask once, and keep the answer.</source>
        <translation>フレーム内で時計に刻み幅を複数回尋ねており、呼び出すたびに時計がリセットされます。一度だけ尋ね、その値を保持してください。</translation>
    </message>
    <message>
        <source>Nothing was found that starts the time of the step anew in each frame. Unless other code does, the step keeps growing.</source>
        <translation>各フレームで刻み幅の時間をリセットするものが見つかりませんでした。ほかのコードがしていなければ、刻み幅は増え続けます。</translation>
    </message>
    <message>
        <source>The code changes %1, while the scene&apos;s own force holds it constant.</source>
        <translation>コードは %1 を変えますが、シーン自身の力はそれを一定に保ちます。</translation>
    </message>
    <message>
        <source>With those changes it is either another method, or a stock one with a slip.</source>
        <translation>これらの変更の後は、別の手法か、書き間違いのある標準の手法のどちらかです。</translation>
    </message>
    <message>
        <source>The force is not taken at the times of the method&apos;s stages. That lowers the order under any force that depends on the time.</source>
        <translation>力が各段の時刻で評価されていません。時間に依存する力では、そのため次数が下がります。</translation>
    </message>
    <message>
        <source>One element of %1 stands for all of them.</source>
        <translation>%1 の 1 つの要素ですべてを代表させています。</translation>
    </message>
    <message>
        <source>Those numbers are the ones for %1. The true motion may need slightly different ones.</source>
        <translation>これらの数値は %1 のものです。真の運動では少し異なる数値が必要な場合があります。</translation>
    </message>
    <message>
        <source>The drag that reaches line %1 points the same way whichever way the body moves, so it speeds up a fall. Write `v*abs(v)` for the square.</source>
        <translation>%1 行目に届く抵抗は、物体がどちらに動いても同じ向きなので、落下を速めます。2 乗の代わりに `v*abs(v)` と書いてください。</translation>
    </message>
    <message>
        <source>Line %1 divides %2 by itself, which gives 1 whatever its sign. For a direction, divide by its size.</source>
        <translation>%1 行目は %2 をそれ自身で割っており、符号にかかわらず 1 になります。向きを得るには、その大きさで割ってください。</translation>
    </message>
    <message>
        <source>Every pane has taken one step of h = %1. H takes the step away.</source>
        <translation>全ペインが h = %1 のステップを 1 回進めました。H でこのステップを取り消します。</translation>
    </message>
    <message>
        <source>a component is `.x`, `.y` or `.z`; only the whole state of first-order equations has others</source>
        <translation>成分は `.x`、`.y`、`.z` のいずれかです。ほかの成分を持つのは 1 階の方程式の状態全体だけです</translation>
    </message>
    <message>
        <source>the unknowns have more than the limit of %1 numbers</source>
        <translation>未知数の数値の個数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>a name to solve for</source>
        <translation>解く対象の名前</translation>
    </message>
    <message>
        <source>%1 is among the unknowns already</source>
        <translation>%1 はすでに未知数に含まれています</translation>
    </message>
    <message>
        <source>`x`, `y`, `z` or a variable&apos;s name after the dot</source>
        <translation>ドットの後の `x`、`y`、`z` または変数名</translation>
    </message>
    <message>
        <source>a wall reverses a velocity, and first-order equations have none</source>
        <translation>壁は速度を反転させますが、1 階の方程式には速度がありません</translation>
    </message>
    <message>
        <source>this system&apos;s position is made of angles, in which a mirrored velocity would change the energy, so it takes no walls</source>
        <translation>この系の位置は角度でできており、速度を鏡映するとエネルギーが変わるため、壁は置けません</translation>
    </message>
    <message>
        <source>a game loop chooses the steps, so in the clock laboratory a stall takes the place of a huge step</source>
        <translation>ゲームループがステップを決めるため、クロック実験室では巨大ステップの代わりにストールを使います</translation>
    </message>
    <message>
        <source>a swarm of several bodies is a cloud</source>
        <translation>複数の物体の粒子群は雲の形だけです</translation>
    </message>
    <message>
        <source>the shape %1 has from %2 to the limit of %3 `points`, each in quotes of its own, as in [&quot;0, 0&quot;, &quot;x, v&quot;]</source>
        <translation>形 %1 の `points` は %2 個から上限の %3 個までで、[&quot;0, 0&quot;, &quot;x, v&quot;] のように 1 点ずつ引用符で囲みます</translation>
    </message>
    <message>
        <source>there are more labels than points</source>
        <translation>ラベルが点より多くあります</translation>
    </message>
    <message>
        <source>only a disc has a `radius`, which is greater than 0</source>
        <translation>`radius` を持つのは円板だけで、0 より大きい値です</translation>
    </message>
    <message>
        <source>`dimensions` lists some of 1, 2 and 3</source>
        <translation>`dimensions` には 1、2、3 のいずれかを並べます</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 drawings</source>
        <translation>図形の数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>It gave no finite result, as happens when an equation cannot be solved. A first guess on the line before `solve` may help.</source>
        <translation>有限の結果が得られませんでした。方程式が解けないときに起こります。`solve` の前の行に初期推定値を書くと解けることがあります。</translation>
    </message>
    <message>
        <source>The keys here are %1.</source>
        <translation>ここで使えるキーは %1 です。</translation>
    </message>
    <message>
        <source>%1 means variable %2, which is %3, and not the variable %4. List the equations of `x`, `y` and `z` first and in that order, or give those variables other names.</source>
        <translation>%1 は %2 番目の変数 %3 を指し、変数 %4 ではありません。`x`、`y`、`z` の方程式をこの順で先頭に並べるか、これらの変数に別の名前を付けてください。</translation>
    </message>
    <message>
        <source>Setting %1 has no effect. The variable of that name is %2.</source>
        <translation>%1 に代入しても効果はありません。その名前の変数は %2 です。</translation>
    </message>
    <message>
        <source>`vec` is written %1 here, with as many components as the position has</source>
        <translation>ここでは `vec` は位置と同じ数の成分で %1 と書きます</translation>
    </message>
    <message>
        <source>a rule reaches the variable %1 as %2</source>
        <translation>ルールでは変数 %1 を %2 と書きます</translation>
    </message>
    <message>
        <source>%1 is solved for only on a later line. Unknowns that need each other share one `solve`, as in `solve a, b = …, …`</source>
        <translation>%1 は後の行で初めて解かれます。互いに依存する未知数は、`solve a, b = …, …` のように一つの `solve` にまとめます</translation>
    </message>
    <message>
        <source>brackets hold one value; a vector is written `vec(a, b)`</source>
        <translation>括弧に入る値は一つです。ベクトルは `vec(a, b)` と書きます</translation>
    </message>
    <message>
        <source>The longest steps need at least %1 substeps, and steps that vary may grow even then.</source>
        <translation>最も長いステップには少なくとも %1 のサブステップが必要で、それでもステップが変動すると増大することがあります。</translation>
    </message>
    <message>
        <source>a swarm is for a few bodies, at most %3 in the plane, because each copy has to fit in %1 numbers and %2 operations; memory and a tolerance leave room for fewer</source>
        <translation>粒子群にできるのは少数の物体（平面で最大 %3 個）です。各コピーが %1 個の数値と %2 回の演算に収まる必要があり、メモリや許容誤差を使うとさらに少なくなります</translation>
    </message>
    <message>
        <source>the thickness of wall %1 is an angle in radians, and must be less than a turn</source>
        <translation>壁 %1 の厚さはラジアン単位の角度で、一回転より小さくなければなりません</translation>
    </message>
    <message>
        <source>All commands</source>
        <translation>すべてのコマンド</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Why simulations drift</source>
        <translation>シミュレーションがずれる理由</translation>
    </message>
    <message>
        <source>Games and swarms</source>
        <translation>ゲームと粒子群</translation>
    </message>
    <message>
        <source>Implicit and adaptive steps, and chaos</source>
        <translation>陰的ステップ、適応ステップ、カオス</translation>
    </message>
    <message>
        <source>Walls and interacting bodies</source>
        <translation>壁と相互作用する物体</translation>
    </message>
    <message>
        <source>Springs, pendulums and orbits</source>
        <translation>ばね、振り子、軌道</translation>
    </message>
    <message>
        <source>Typed forces</source>
        <translation>入力した力</translation>
    </message>
    <message>
        <source>Game loops</source>
        <translation>ゲームループ</translation>
    </message>
    <message>
        <source>Swarms</source>
        <translation>粒子群</translation>
    </message>
    <message>
        <source>Equations and chaos</source>
        <translation>方程式とカオス</translation>
    </message>
    <message>
        <source>Interacting bodies</source>
        <translation>相互作用する物体</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル（英語）</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Name of the pane</source>
        <translation>ペインの名前</translation>
    </message>
    <message>
        <source>Name a pane</source>
        <translation>ペインに名前を付ける</translation>
    </message>
    <message>
        <source>Tick it, or say when: energy_error1 &gt; 0.1</source>
        <translation>チェックするか条件を書きます：energy_error1 &gt; 0.1</translation>
    </message>
    <message>
        <source>Answer %1 is right</source>
        <translation>回答 %1 が正解</translation>
    </message>
    <message>
        <source>Mark Lines…</source>
        <translation>行を強調…</translation>
    </message>
    <message>
        <source>Choose the lines that the beat points at</source>
        <translation>このスライドで示す行を選びます</translation>
    </message>
    <message>
        <source>Speed of the beat</source>
        <translation>スライドの再生速度</translation>
    </message>
    <message>
        <source>These are the what-if&apos;s numbers. The words may no longer fit them.</source>
        <translation>これは変更後の数値です。文章は当てはまらないかもしれません。</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>All &amp;Commands…</source>
        <translation>すべてのコマンド(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Jump to a Beat…</source>
        <translation>スライドへ移動(&amp;J)…</translation>
    </message>
    <message>
        <source>Implicit</source>
        <translation>陰的</translation>
    </message>
    <message>
        <source>With memory</source>
        <translation>メモリあり</translation>
    </message>
    <message>
        <source>Symplectic</source>
        <translation>シンプレクティック</translation>
    </message>
    <message>
        <source>Explicit</source>
        <translation>陽的</translation>
    </message>
    <message>
        <source>nudged by %1</source>
        <translation>%1 だけずらす</translation>
    </message>
    <message>
        <source>1 iteration</source>
        <translation>反復 1 回</translation>
    </message>
    <message>
        <source>equal steps</source>
        <translation>等間隔ステップ</translation>
    </message>
    <message>
        <source>1 substep</source>
        <translation>1 サブステップ</translation>
    </message>
    <message>
        <source>exploded at frame %1</source>
        <translation>フレーム %1 で爆発</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Show or hide the rest of the controls</source>
        <translation>残りの操作項目を表示または非表示にします</translation>
    </message>
    <message>
        <source>wall %1 stands at an angle in radians, which must be within a turn of the start</source>
        <translation>壁 %1 の位置はラジアン単位の角度で、初期位置から一回転以内でなければなりません</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>最大 %1</translation>
    </message>
    <message>
        <source>No command that can run now has those words. The manual may know them.</source>
        <translation>今使えるコマンドに該当するものはありません。マニュアルにあるかもしれません。</translation>
    </message>
    <message>
        <source>true %1</source>
        <translation>真の%1</translation>
    </message>
    <message>
        <source>its last picture</source>
        <translation>最後の様子</translation>
    </message>
    <message>
        <source>At this size the figure has no room for the panes&apos; lines.</source>
        <translation>この大きさでは、図にペインの式を入れる余地がありません。</translation>
    </message>
    <message>
        <source>More Controls</source>
        <translation>その他の操作項目</translation>
    </message>
</context>
</TS>
