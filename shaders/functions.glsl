// The elementary functions, to the last few bits of `real`. GLSL has none of them for doubles, and promises
// its float sine only to 2^-11, which would swamp the error of a method. They have no loops, since Mesa's
// software device counts every turn against one limit.

#define NOT_A_NUMBER real(uintBitsToFloat(0x7fc00000u))
#define INFINITE real(uintBitsToFloat(0x7f800000u))
#define OVER(n) (real(1) / real(n))

// pi/2 and log 2 in parts. The leading parts end in zero bits, so their whole multiples are exact.
#if FLOAT64
const real3 halfPi = real3(1.5707963267341256lf, 6.077100506303966e-11lf, 2.0222662487959506e-21lf);
const real2 logTwo = real2(0.6931471803691238lf, 1.9082149292705877e-10lf);
const real largestExponent = 709.782712893384lf;
#else
const real3 halfPi = real3(1.5703125, 4.837512969970703e-4, 7.549790126404332e-8);
const real2 logTwo = real2(0.693145751953125, 1.428606820309417e-6);
const real largestExponent = 88.72283;
#endif

// sin(a + quarterTurns * pi/2), by Taylor's series within pi/4 of the nearest quarter turn.
real turnedSine(real a, real quarterTurns) {
    real k = floor(a * (1 / (halfPi.x + halfPi.y + halfPi.z)) + 0.5);
    precise real r = ((a - k * halfPi.x) - k * halfPi.y) - k * halfPi.z;
    r = clamp(r, real(-1), real(1));
    real z = r * r;
    real s = 1 - z * OVER(16 * 17);
    s = 1 - z * OVER(14 * 15) * s;
    s = 1 - z * OVER(12 * 13) * s;
    s = 1 - z * OVER(10 * 11) * s;
    s = 1 - z * OVER(8 * 9) * s;
    s = 1 - z * OVER(6 * 7) * s;
    s = 1 - z * OVER(4 * 5) * s;
    s = r - r * z * OVER(2 * 3) * s;
    real c = 1 - z * OVER(15 * 16);
    c = 1 - z * OVER(13 * 14) * c;
    c = 1 - z * OVER(11 * 12) * c;
    c = 1 - z * OVER(9 * 10) * c;
    c = 1 - z * OVER(7 * 8) * c;
    c = 1 - z * OVER(5 * 6) * c;
    c = 1 - z * OVER(3 * 4) * c;
    c = 1 - z * OVER(1 * 2) * c;
    int quadrant = int(k - 4 * floor(k * 0.25) + quarterTurns);
    real value = (quadrant & 1) == 0 ? s : c;
    return isWithinLimit(a) ? ((quadrant & 2) == 0 ? value : -value) : NOT_A_NUMBER;
}

real realSin(real a) {
    return turnedSine(a, 0);
}

real realCos(real a) {
    return turnedSine(a, 1);
}

// 2^k for a whole k in the range of normal numbers.
real twoToThe(real k) {
#if FLOAT64
    return packDouble2x32(uvec2(0u, uint(int(k) + 1023) << 20));
#else
    return uintBitsToFloat(uint(int(k) + 127) << 23);
#endif
}

// 2^k e^r, with r within half of log 2.
real realExp(real a) {
    real k = floor(clamp(a, -largestExponent, largestExponent) * real(1.4426950408889634) + 0.5);
    precise real r = (a - k * logTwo.x) - k * logTwo.y;
    real e = 1 + r * OVER(13);
    e = 1 + r * OVER(12) * e;
    e = 1 + r * OVER(11) * e;
    e = 1 + r * OVER(10) * e;
    e = 1 + r * OVER(9) * e;
    e = 1 + r * OVER(8) * e;
    e = 1 + r * OVER(7) * e;
    e = 1 + r * OVER(6) * e;
    e = 1 + r * OVER(5) * e;
    e = 1 + r * OVER(4) * e;
    e = 1 + r * OVER(3) * e;
    e = 1 + r * OVER(2) * e;
    e = 1 + r * e;
    real firstHalf = floor(k * 0.5);
    precise real value = (e * twoToThe(firstHalf)) * twoToThe(k - firstHalf);
    return a > largestExponent ? INFINITE : (a < -largestExponent ? real(0) : value);
}

// s (1 + z/3 + z^2/5 + ...) for |z| < 0.04: atanh s when z = s^2, and atan s when z = -s^2.
real oddSeries(real s, real z) {
    real p = OVER(21) + z * OVER(23);
    p = OVER(19) + z * p;
    p = OVER(17) + z * p;
    p = OVER(15) + z * p;
    p = OVER(13) + z * p;
    p = OVER(11) + z * p;
    p = OVER(9) + z * p;
    p = OVER(7) + z * p;
    p = OVER(5) + z * p;
    p = OVER(3) + z * p;
    return s + s * z * p;
}

// a = 2^k m with m within a factor of sqrt 2 of 1, and log m = 2 atanh((m - 1)/(m + 1)).
real realLog(real a) {
#if FLOAT64
    uvec2 bits = unpackDouble2x32(a);
    real k = real(int(bits.y >> 20) - 1023);
    real m = packDouble2x32(uvec2(bits.x, (bits.y & 0xfffffu) | 0x3ff00000u));
    bool isFinite = bits.y < 0x7ff00000u;
#else
    uint bits = floatBitsToUint(a);
    real k = real(int(bits >> 23) - 127);
    real m = uintBitsToFloat((bits & 0x7fffffu) | 0x3f800000u);
    bool isFinite = bits < 0x7f800000u;
#endif
    real halved = real(m > real(1.41421356));
    m *= 1 - halved * 0.5;
    k += halved;
    real s = (m - 1) / (m + 1);
    real value = k * logTwo.x + (2 * oddSeries(s, s * s) + k * logTwo.y);
    return a == 0 ? -INFINITE : (a < 0 ? NOT_A_NUMBER : (isFinite ? value : a));
}

// For s from 0 to 1. The angle is halved twice, so that the series converges fast.
real smallAtan(real s) {
    s /= 1 + sqrt(1 + s * s);
    s /= 1 + sqrt(1 + s * s);
    return 4 * oddSeries(s, -s * s);
}

real realAtan(real a) {
    real angle = smallAtan(abs(a) > 1 ? 1 / abs(a) : abs(a));
    angle = abs(a) > 1 ? (halfPi.x + (halfPi.y + halfPi.z)) - angle : angle;
    return a < 0 ? -angle : angle;
}

// From the tangent of half the angle.
real realAcos(real a) {
    real angle = 2 * smallAtan(sqrt((1 - abs(a)) / (1 + abs(a))));
    return abs(a) > 1 ? NOT_A_NUMBER : (a < 0 ? 2 * (halfPi.x + (halfPi.y + halfPi.z)) - angle : angle);
}

// A negative base has only whole powers.
real realPow(real base, real exponent) {
    real size = realExp(exponent * realLog(abs(base)));
    bool isOdd = exponent != 2 * floor(exponent * 0.5);
    real ofNegative = exponent != floor(exponent) ? NOT_A_NUMBER : (isOdd ? -size : size);
    return exponent == 0 ? real(1) : (base < 0 ? ofNegative : size);
}
