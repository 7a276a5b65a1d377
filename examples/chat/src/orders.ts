const ORDERS = [
  { number: 1042, item: "Blue teapot", state: "delivered" },
  { number: 1043, item: "Four mugs", state: "in the kiln" },
];

/** The tool `find_order`. Its input is JSON that the model wrote, and its result is text for the model. */
export function findOrder(input: string): string {
  const { number } = JSON.parse(input);
  return JSON.stringify(ORDERS.find((order) => order.number === number) ?? { error: "there is no such order" });
}
