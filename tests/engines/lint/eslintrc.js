module.exports = {
  extends: "eslint:recommended",
  env: { browser: true, es6: true },
  parserOptions: { ecmaVersion: 2020 },
  rules: {
    eqeqeq: "error",
    "max-len": ["error", 120],
    "no-var": "error",
    "prefer-const": "error",
    // The parts of puddle.js share one scope, so tsc is the one to check their names.
    "no-undef": "off",
    "no-unused-vars": ["error", { vars: "local" }],
  },
};
