const template = require('lodash/template');
const trim = require('lodash/trim');

function main() {
  const layout = process.env.REPORT_LAYOUT;
  console.log(layout ? template(trim(layout))({ total: 3 }) : 'total: 3');
}

main();
