// Tests run on one date, whatever the machine's clock says. It is moved, not stopped, so that time still passes.

/** A Wednesday, with a whole month of dailies behind it and hours to go before the next one opens. */
export const TEST_MOMENT = Date.parse("2027-01-06T06:00:00Z");

/** It refers to nothing outside itself, since it is also run as text in pages and in workerd. */
function moveClock(ahead) {
  const realNow = Date.now;
  Date.now = () => realNow() + ahead;
  globalThis.Date = new Proxy(Date, {
    construct(target, values, kind) {
      return Reflect.construct(target, values.length ? values : [Date.now()], kind);
    },
  });
}

const machineNow = Date.now;

/** Sets this process's clock to the tests' date. */
export function useTestDate() {
  if (Date.now === machineNow) moveClock(TEST_MOMENT - machineNow());
}

/** A statement that sets another program's clock to a moment, by default to this process's. */
export const clockScript = (moment = Date.now()) => `(${moveClock})(${moment - machineNow()});`;
