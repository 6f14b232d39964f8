const helpers = { template: require('lodash/template'), trim: require('lodash/trim') };

function main() {
  const [first, second] = 'trim,template'.split(',');
  console.log(helpers[second](helpers[first](' total: <%= total %> '))({ total: 3 }));
}

main();
