/** Whole percentages that add up to 100: those that lose most by rounding down are rounded up. */
export function formatShares(amounts: readonly number[]): string[] {
  const whole = amounts.reduce((sum, amount) => sum + amount, 0);
  const exact = amounts.map((amount) => (amount * 100) / (whole || 1));
  const missing = whole && 100 - exact.reduce((sum, share) => sum + Math.floor(share), 0);
  const raised = exact
    .map((share, index) => ({ index, loss: share % 1 }))
    .sort((a, b) => b.loss - a.loss)
    .slice(0, missing)
    .map(({ index }) => index);
  return exact.map((share, index) => {
    const percent = Math.floor(share) + Number(raised.includes(index));
    if (percent === 100 && share < 100) return '>99%';
    return percent === 0 && share > 0 ? '<1%' : `${percent}%`;
  });
}
