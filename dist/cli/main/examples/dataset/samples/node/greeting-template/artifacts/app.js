const template = require('lodash/template');
const minimist = require('minimist');

function main() {
  const { who } = minimist(['--who', 'reader']);
  console.log(template('Good morning, <%= who %>')({ who }));
}

main();
